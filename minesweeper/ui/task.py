"""Slow work, off the event loop."""

import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from minesweeper.core.errors import MinesweeperError

Result = TypeVar("Result")
FRAME_TIME = 0.01  # seconds in which a frame is drawn
PATIENCE = (
    0.003  # seconds; most work is done by then, and makes the same frame as the click that asked for it
)


class _Job(Generic[Result]):
    def __init__(self, work: Callable[[], Result], earlier: "_Job[Result] | None", delay: float) -> None:
        self.done = threading.Event()
        self.dropped = False
        self.outcome: tuple[Result] | Exception | None = None
        threading.Thread(target=self._run, args=(work, earlier, delay), daemon=True).start()

    def _run(self, work: Callable[[], Result], earlier: "_Job[Result] | None", delay: float) -> None:
        time.sleep(delay)
        # Waiting in line keeps quick play from piling up work that is already out of date.
        if earlier:
            earlier.done.wait()
        try:
            if not self.dropped:
                self.outcome = (work(),)
        except Exception as error:  # handed to the event loop by `poll`
            self.outcome = error
        self.done.set()


class Task(Generic[Result]):
    """One slot for work. Starting more, or dropping it, discards what was there."""

    def __init__(self) -> None:
        self.result: Result | None = None
        self.error: MinesweeperError | None = None
        self.busy = False
        self._job: _Job[Result] | None = None

    def start(self, work: Callable[[], Result], *, after_frame: bool = False) -> None:
        """Work that nobody is waiting for starts `after_frame`, so that it does not hold that frame up."""
        self.drop()
        self._job, self.busy = _Job(work, self._job, FRAME_TIME if after_frame else 0), True
        if not after_frame:
            self._job.done.wait(PATIENCE)

    def drop(self) -> None:
        if self._job:
            self._job.dropped = True
        self.result, self.error, self.busy = None, None, False

    def poll(self) -> bool:
        """Collect the outcome. True once, when it has just arrived."""
        if not (self.busy and self._job and self._job.done.is_set()):
            return False
        self.busy, outcome = False, self._job.outcome
        if isinstance(outcome, MinesweeperError):
            self.error = outcome
        elif isinstance(outcome, Exception):
            raise outcome
        elif outcome:
            self.result = outcome[0]
        return True
