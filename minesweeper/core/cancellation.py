"""Stopping slow work that nobody wants any more.

Long loops call `checkpoint`. It does nothing unless the thread's work has been cancelled.
"""

import threading


class Cancelled(BaseException):
    """Like KeyboardInterrupt, it is no error, so `except Exception` lets it through."""


class _ThisThread(threading.local):
    cancelled: threading.Event | None = None


_this_thread = _ThisThread()


def cancel_when(signal: threading.Event) -> None:
    """Have this thread's work stop at the first checkpoint after `signal` is set."""
    _this_thread.cancelled = signal


def checkpoint() -> None:
    signal = _this_thread.cancelled
    if signal and signal.is_set():
        raise Cancelled
