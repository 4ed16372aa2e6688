"""Looking back at a game, in the background."""

from collections.abc import Callable
from functools import partial

from minesweeper.core.board import Outcome
from minesweeper.core.metrics import Figures
from minesweeper.core.replay import Replay
from minesweeper.play.work import Task, Worker
from minesweeper.solver.generate.rating import Reasoning, rate
from minesweeper.solver.review.game import Guess, Loss, find_guesses, review_loss


class Debrief:
    """Why a game was lost, where the player guessed, and what the board asked. Each is None until found."""

    def __init__(self, worker: Worker, replay: Replay, figures: Figures) -> None:
        self.replay, self.figures = replay, figures
        self._loss: Task[Loss] = Task(worker)
        self._guesses: Task[list[Guess]] = Task(worker)
        self._rating: Task[Reasoning | None] = Task(worker)

    @property
    def loss(self) -> Loss | None:
        return self._loss.result

    @property
    def guesses(self) -> list[Guess] | None:
        return self._guesses.result

    @property
    def rating(self) -> Reasoning | None:
        return self._rating.result

    @property
    def busy(self) -> bool:
        return self._loss.busy or self._guesses.busy or self._rating.busy

    def find_cause(self, then: Callable[[], object] = lambda: None) -> None:
        if self.figures.outcome is Outcome.LOST and not (self.loss or self._loss.busy):
            self._loss.start(partial(review_loss, self.replay), then, after_frame=True)

    def resume(self) -> None:
        """Work out whatever is still missing."""
        self.find_cause()
        if self.guesses is None and not self._guesses.busy:
            self._guesses.start(partial(find_guesses, self.replay), after_frame=True)
        if self.rating is None and not self._rating.busy:
            self._rating.start(partial(_rate, self.replay), after_frame=True)

    def suspend(self) -> None:
        """Nobody is looking. Only the cause of a loss is still wanted, for the statistics."""
        for task in (self._guesses, self._rating):
            if task.busy:
                task.cancel()


def _rate(replay: Replay) -> Reasoning | None:
    start = replay.safe_start
    return rate(replay.layout, start) if start else None
