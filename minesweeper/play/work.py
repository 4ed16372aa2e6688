"""Slow work, off the event loop."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from minesweeper.core.cancellation import Cancelled, cancel_when, checkpoint
from minesweeper.core.errors import MinesweeperError
from minesweeper.core.threads import run_in_background

Result = TypeVar("Result")
FRAME_DRAWING_SECONDS = 0.01  # time enough to draw one
# Most work is done within this many seconds, and then shows in the same frame as the click that asked for it.
QUICK_WORK_SECONDS = 0.003


class _Job:
    """One piece of work on a thread. `finish` hands over its outcome, and is set once there is one."""

    def __init__(self, *, is_awaited: bool) -> None:
        self.is_awaited = is_awaited  # by the next frame
        self.cancelled = threading.Event()
        self.ended = threading.Event()
        self.finish: Callable[[], None] | None = None


class Worker:
    """Knows all the work in progress, and hands its results over on the event loop."""

    def __init__(self, log: Callable[[Exception], str]) -> None:
        """`log` records an unexpected error, and returns what to tell the player."""
        self.log = log
        self.jobs: list[_Job] = []

    @property
    def busy(self) -> bool:
        return bool(self.jobs)

    def deliver(self) -> bool:
        """Hand over all results that have arrived. Returns whether there were any.

        Work that has only just been started gets a moment to end.
        """
        deadline = time.perf_counter() + QUICK_WORK_SECONDS
        for job in self.jobs:
            if job.is_awaited:
                job.is_awaited = False
                job.ended.wait(max(0, deadline - time.perf_counter()))
        arrived = [job for job in self.jobs if job.finish]
        for job in arrived:
            if job.finish and job in self.jobs:  # an earlier result may have led to its cancelling
                job.finish()
        return bool(arrived)

    def cancel_all(self) -> None:
        for job in self.jobs:
            job.cancelled.set()
        self.jobs.clear()


class Task(Generic[Result]):
    """One slot for work. Starting more, or cancelling, stops what was there and forgets its result."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._job: _Job | None = None
        self.result: Result | None = None
        self.error: str | None = None  # for the player

    @property
    def busy(self) -> bool:
        return self._job in self._worker.jobs

    def start(
        self,
        work: Callable[[], Result],
        then: Callable[[], object] = lambda: None,
        *,
        after_frame: bool = False,
    ) -> None:
        """`then` runs once `result` or `error` is set: always from `Worker.deliver`, and never from here.

        Work that nobody is waiting for starts `after_frame`, so that it does not hold that frame up.
        """
        self.cancel()
        job = self._job = _Job(is_awaited=not after_frame)
        self._worker.jobs.append(job)
        delay = FRAME_DRAWING_SECONDS if after_frame else 0
        run_in_background(partial(self._run, job, work, then, delay))

    def wait(self) -> None:
        """For work that must not be cut short by the end of the program."""
        if self._job and self.busy:
            self._job.ended.wait()

    def cancel(self) -> None:
        if self._job and self.busy:
            self._job.cancelled.set()
            self._worker.jobs.remove(self._job)
        self._job = self.result = self.error = None

    def _run(self, job: _Job, work: Callable[[], Result], then: Callable[[], object], delay: float) -> None:
        job.cancelled.wait(delay)
        cancel_when(job.cancelled)
        with suppress(Cancelled):
            try:
                checkpoint()
                job.finish = partial(self._finish, job, work(), None, then)
            except MinesweeperError as error:
                job.finish = partial(self._finish, job, None, str(error), then)
            except Exception as error:
                job.finish = partial(self._finish, job, None, self._worker.log(error), then)
        cancel_when(None)
        job.ended.set()

    def _finish(
        self, job: _Job, result: Result | None, error: str | None, then: Callable[[], object]
    ) -> None:
        self._worker.jobs.remove(job)
        self._job, self.result, self.error = None, result, error
        then()
