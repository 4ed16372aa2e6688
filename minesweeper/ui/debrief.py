"""The result panel: the figures, why a game was lost, and how a won one was played."""

import threading
from collections.abc import Callable
from functools import partial

from minesweeper.core.board import Outcome
from minesweeper.core.grid import Cell
from minesweeper.core.metrics import Figures
from minesweeper.core.replay import LOSS_NAMES, LossCause, Replay
from minesweeper.solver.generate.rating import Reasoning, rate
from minesweeper.solver.proof.steps import pages_of
from minesweeper.solver.review.game import Guess, Loss, find_guesses, review_loss
from minesweeper.text.i18n import N_, _, in_sequence, ngettext
from minesweeper.text.wording import listing, percent
from minesweeper.ui.board.marks import draw_badge, draw_labels
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.card import Card
from minesweeper.ui.task import Task
from minesweeper.ui.theme import Theme
from minesweeper.ui.wording import result_figures

RATINGS = {
    Reasoning.ONE_NUMBER: N_("Hardest step: one number"),
    Reasoning.TWO_NUMBERS: N_("Hardest step: two numbers"),
    Reasoning.MORE_NUMBERS: N_("Hardest step: three or more numbers"),
    Reasoning.MINE_TOTAL: N_("Hardest step: the mine total"),
    Reasoning.GUESS: N_("This board needs a guess"),
}
MOST_NAMED = 4


class Debrief:
    def __init__(
        self,
        replay: Replay,
        figures: Figures,
        start: Cell | None,
        *,
        all_guesses: bool = False,
        on_cause: Callable[[LossCause], None] = lambda _cause: None,
    ) -> None:
        """`on_cause` is called from another thread, even if the player has moved on by then."""
        self.replay, self.figures = replay, figures
        self._loss: Task[Loss] = Task()
        self._guesses: Task[list[Guess]] = Task()
        self._rating: Task[Reasoning | None] = Task()
        self._wants_guesses = all_guesses or figures.outcome is Outcome.WON
        self._suspended = threading.Event()

        def review() -> Loss:
            loss = review_loss(replay, start)
            on_cause(loss.cause)
            return loss

        if figures.outcome is Outcome.LOST:
            self._loss.start(review, after_frame=True)
        if start:
            self._rating.start(partial(rate, replay.layout, start), after_frame=True)
        self.resume()

    @property
    def loss(self) -> Loss | None:
        return self._loss.result

    @property
    def guesses(self) -> list[Guess] | None:
        return self._guesses.result

    @property
    def busy(self) -> bool:
        return self._loss.busy or self._guesses.busy or self._rating.busy

    def suspend(self) -> None:
        """Nobody is looking, and retracing a huge game could slow the next one down."""
        if self._guesses.busy:
            self._suspended.set()
            self._guesses.drop()

    def resume(self) -> None:
        if self._wants_guesses and self.guesses is None and not self._guesses.busy:
            self._suspended = threading.Event()
            self._guesses.start(partial(find_guesses, self.replay, self._suspended.is_set), after_frame=True)

    def update(self) -> bool:
        return self._loss.poll() | self._guesses.poll() | self._rating.poll()

    def card(self, theme: Theme) -> Card:
        rating = _(RATINGS[self._rating.result]) if self._rating.result else ""
        card = Card(_("You win"), _("Board cleared"), "", rating, theme.good, result_figures(self.figures))
        if self.figures.outcome is Outcome.WON:
            guesses = self._guesses.result
            return card if guesses is None else card._replace(body=_guesses_text(guesses))
        card = card._replace(kicker=_("Game over"), title=_("You hit a mine"), tone=theme.danger)
        return (
            card._replace(title=_(LOSS_NAMES[self.loss.cause]), body=_loss_text(self.loss))
            if self.loss
            else card
        )

    def draw(self, view: BoardView) -> None:
        loss, theme = self.loss, view.canvas.theme
        if loss is None:
            return
        for cell in loss.wrong_flags:
            view.ring(cell, theme.danger)
        for cell in _better_cells(loss):
            view.ring(cell, theme.good)
            draw_badge(view, cell, "✓", theme.good, theme.on_signal)
        if loss.cause is LossCause.SAFE_MOVE and len(steps := loss.advice.steps_to_read) == 1:
            draw_labels(view, pages_of(steps[0])[0].labels)


def _better_cells(loss: Loss) -> list[Cell]:
    if loss.cause is LossCause.SAFE_MOVE and loss.advice.steps:
        return [min(loss.advice.steps[-1].safe)]
    better = loss.cause in (LossCause.SAFE_MOVE, LossCause.RISKY_GUESS) and loss.safest.chance < 1
    return [loss.safest.cell] if better else []


def _loss_text(loss: Loss) -> str:
    risk, least = percent(loss.taken.chance, 1), percent(loss.safest.chance, 1)
    if loss.cause is LossCause.WRONG_FLAG:
        return _("The chord trusted a flag that had no mine under it. That flag is ringed and crossed out.")
    if loss.cause is LossCause.SAFE_MOVE:
        if loss.safest.chance:
            return _("Only mines were left. Flagging them would have won.")
        text, steps = _("The ticked cell was certainly safe."), loss.advice.steps_to_read
        if len(steps) > 1:
            length = ngettext("The proof takes {n} step.", "The proof takes {n} steps.", len(steps))
            return in_sequence([text, length])
        if steps and steps[0].uses_total:
            return _("Counting the mines showed that the ticked cell was safe.")
        if steps and len(steps[0].clues) <= MOST_NAMED:
            labels = list(pages_of(steps[0])[0].labels.values())
            return _("The ticked cell was certainly safe, because of {numbers}.", numbers=listing(labels))
        return text
    if loss.cause is LossCause.RISKY_GUESS:
        text = _(
            "You had to guess. Your cell had a {risk} risk, the ticked one only {least}.",
            risk=risk,
            least=least,
        )
    else:
        text = _("You had to guess, and your guess was as good as any: a {risk} risk.", risk=risk)
    return text if loss.advice.exact else in_sequence([text, _("The risks are estimates.")])


def _guesses_text(guesses: list[Guess]) -> str:
    needless = sum(not guess.needed for guess in guesses)
    if needless:
        return ngettext(
            "You guessed {n} time when a safe move was there.",
            "You guessed {n} times when a safe move was there.",
            needless,
        )
    if guesses:
        return ngettext(
            "You had to guess {n} time, and never without need.",
            "You had to guess {n} times, and never without need.",
            len(guesses),
        )
    return _("Pure logic: not a single guess.")
