"""Timing and printing shared by the benchmarks."""

import sys
import time
from collections.abc import Callable, Sequence

_missed: list[str] = []


def percentile(values: Sequence[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[min(len(ordered) - 1, int(len(ordered) * share))]


def milliseconds(work: Callable[..., object], *arguments: object, **options: object) -> float:
    began = time.perf_counter()
    work(*arguments, **options)
    return (time.perf_counter() - began) * 1000


def report(name: str, value: float, unit: str, limit: float | None = None, note: str = "") -> None:
    verdict = "" if limit is None else f"limit {limit:g}: {'met' if value <= limit else 'MISSED'}"
    if limit is not None and value > limit:
        _missed.append(name)
    print(f"{name:<56}{value:>9.2f} {unit:<4}{verdict:<20}{note}", flush=True)


def finish() -> None:
    """End with a failure if a target was missed."""
    sys.exit(f"Missed: {'; '.join(_missed)}" if _missed else 0)
