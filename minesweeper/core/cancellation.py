"""Stopping slow work that nobody wants any more, and holding it while a frame is made.

Long loops call `checkpoint`. It only affects a thread that does a task's work.
"""

import threading
import time

LONGEST_HOLD_SECONDS = 0.05  # so that work goes on even beside frames that never end
HOLD_STEP_SECONDS = 0.002


class Cancelled(BaseException):
    """Like KeyboardInterrupt, it is no error, so `except Exception` lets it through."""


class _ThisThread(threading.local):
    cancelled: threading.Event | None = None


_this_thread = _ThisThread()
_held_until = 0.0


def cancel_when(signal: threading.Event | None) -> None:
    """Have this thread's work stop at the first checkpoint after `signal` is set."""
    _this_thread.cancelled = signal


def hold_work(held: bool) -> None:
    """Only one thread runs Python at a time, so work beside a frame would double the frame's time."""
    global _held_until
    _held_until = time.perf_counter() + LONGEST_HOLD_SECONDS if held else 0.0


def checkpoint() -> None:
    if signal := _this_thread.cancelled:
        while _held_until and time.perf_counter() < _held_until:
            time.sleep(HOLD_STEP_SECONDS)
        if signal.is_set():
            raise Cancelled
