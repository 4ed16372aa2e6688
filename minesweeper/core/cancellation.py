"""Stopping slow work that nobody wants any more, and holding it while a frame is made.

Long loops call `checkpoint`. It only affects a thread that does a task's work.
"""

import threading
import time

# Beside frames that follow each other without a gap, work waits for the first time and runs for the second.
LONGEST_HOLD_SECONDS, TURN_SECONDS = 0.04, 0.02
HOLD_STEP_SECONDS = 0.002


class Cancelled(BaseException):
    """Like KeyboardInterrupt, it is no error, so `except Exception` lets it through."""


class _ThisThread(threading.local):
    cancelled: threading.Event | None = None
    runs_until = 0.0


_this_thread = _ThisThread()
_is_held = False


def cancel_when(signal: threading.Event | None) -> None:
    """Have this thread's work stop at the first checkpoint after `signal` is set."""
    _this_thread.cancelled = signal


def hold_work(held: bool) -> None:
    """Only one thread runs Python at a time, so work beside a frame would double the frame's time."""
    global _is_held
    _is_held = held


def checkpoint() -> None:
    if signal := _this_thread.cancelled:
        if _is_held and time.perf_counter() > _this_thread.runs_until:
            _wait_for_the_frame()
        if signal.is_set():
            raise Cancelled


def _wait_for_the_frame() -> None:
    deadline = time.perf_counter() + LONGEST_HOLD_SECONDS
    while _is_held and time.perf_counter() < deadline:
        time.sleep(HOLD_STEP_SECONDS)
    if _is_held:
        _this_thread.runs_until = time.perf_counter() + TURN_SECONDS
