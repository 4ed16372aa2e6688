"""Threads for background work. They are kept, as starting one takes as long as drawing a frame."""

import threading
from collections.abc import Callable
from queue import SimpleQueue

MOST_IDLE = 6
_idle: list[SimpleQueue[Callable[[], object]]] = []  # the inbox of each thread that has nothing to do


def run_in_background(work: Callable[[], object]) -> None:
    """At once, beside any other work. It does not keep the program from ending."""
    try:
        inbox = _idle.pop()
    except IndexError:
        inbox = SimpleQueue()
        threading.Thread(target=_serve, args=(inbox,), daemon=True).start()
    inbox.put(work)


def _serve(inbox: SimpleQueue[Callable[[], object]]) -> None:
    while True:
        inbox.get()()
        if len(_idle) >= MOST_IDLE:
            return
        _idle.append(inbox)
