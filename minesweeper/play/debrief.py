"""Looking back at a game, in the background."""

from collections.abc import Callable
from functools import partial

from minesweeper.core.metrics import Figures
from minesweeper.core.replay import Replay
from minesweeper.core.states import Outcome
from minesweeper.core.zini import zini
from minesweeper.play.work import Task, Worker
from minesweeper.solver.generate.turns import Turns, count_turns
from minesweeper.solver.review.loss import Loss, review_loss
from minesweeper.solver.review.verdicts import Review, review_game


class Debrief:
    """Why a game was lost, the verdict on each move, and what the board asked. Each is None until found."""

    def __init__(self, worker: Worker, replay: Replay, figures: Figures) -> None:
        self.replay, self.figures = replay, figures
        self._loss: Task[Loss] = Task(worker)
        self._review: Task[Review] = Task(worker)
        self._turns: Task[Turns | None] = Task(worker)
        self._zini: Task[int] = Task(worker)

    def zini(self) -> int | None:
        """It is only worked out once it is asked for."""
        if self._zini.result is None and not (self._zini.busy or self._zini.error):
            self._zini.start(partial(zini, self.replay.layout), after_frame=True)
        return self._zini.result

    @property
    def loss(self) -> Loss | None:
        return self._loss.result

    @property
    def review(self) -> Review | None:
        return self._review.result

    @property
    def turns(self) -> Turns | None:
        return self._turns.result

    @property
    def busy(self) -> bool:
        return self._loss.busy or self._review.busy or self._turns.busy

    def find_cause(self, then: Callable[[], object] = lambda: None) -> None:
        if self.figures.outcome is Outcome.LOST and not (self.loss or self._loss.busy):
            self._loss.start(partial(review_loss, self.replay), then, after_frame=True)

    def resume(self) -> None:
        """Work out whatever is still missing."""
        self.find_cause()
        if self.review is None and not self._review.busy:
            self._review.start(partial(review_game, self.replay), after_frame=True)
        if self.turns is None and not self._turns.busy:
            self._turns.start(partial(_count_turns, self.replay), after_frame=True)

    def suspend(self) -> None:
        """Nobody is looking. Only the cause of a loss is still wanted, for the statistics."""
        for task in (self._review, self._turns, self._zini):
            if task.busy:
                task.cancel()


def _count_turns(replay: Replay) -> Turns | None:
    start = replay.safe_start
    return count_turns(replay.layout, start) if start else None
