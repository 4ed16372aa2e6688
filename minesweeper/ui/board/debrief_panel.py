"""The result panel: the figures, why a game was lost, and how a won one was played."""

from minesweeper.core.board import Outcome
from minesweeper.core.grid import Cell
from minesweeper.core.metrics import Figures
from minesweeper.core.replay import LOSS_NAMES, LossCause
from minesweeper.play.debrief import Debrief
from minesweeper.solver.generate.rating import Reasoning
from minesweeper.solver.proof.steps import pages_of
from minesweeper.solver.review.game import Guess, Loss
from minesweeper.text.i18n import N_, _, in_sequence, ngettext
from minesweeper.text.wording import listing, number_text, percent, seconds_text
from minesweeper.ui.board.marks import draw_badge, draw_labels
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.kit.card import Card, Figure
from minesweeper.ui.kit.theme import Theme

RATINGS = {
    Reasoning.ONE_NUMBER: N_("Hardest step: one number"),
    Reasoning.TWO_NUMBERS: N_("Hardest step: two numbers"),
    Reasoning.MORE_NUMBERS: N_("Hardest step: three or more numbers"),
    Reasoning.MINE_TOTAL: N_("Hardest step: the mine total"),
    Reasoning.GUESS: N_("This board needs a guess"),
}
MOST_NAMED = 4


def result_figures(figures: Figures) -> tuple[Figure, ...]:
    whole = figures.solved_bbbv == figures.bbbv
    return (
        (seconds_text(figures.time, 3 if figures.time < 100_000 else 1), _("time")),
        (str(figures.bbbv) if whole else f"{figures.solved_bbbv}/{figures.bbbv}", "3BV"),
        (number_text(figures.speed, ".2f"), "3BV/s"),
        (number_text(figures.efficiency, ".0%"), _("efficiency")),
    )


def debrief_card(debrief: Debrief, theme: Theme) -> Card:
    rating = _(RATINGS[debrief.rating]) if debrief.rating else ""
    card = Card(_("You win"), _("Board cleared"), "", rating, theme.good, result_figures(debrief.figures))
    if debrief.figures.outcome is Outcome.WON:
        guesses = debrief.guesses
        return (
            card if guesses is None else card._replace(body=_guesses_text(guesses, debrief.replay.assisted))
        )
    card = card._replace(kicker=_("Game over"), title=_("You hit a mine"), tone=theme.danger)
    loss = debrief.loss
    return card._replace(title=_(LOSS_NAMES[loss.cause]), body=_loss_text(loss)) if loss else card


def draw_debrief(debrief: Debrief, view: BoardView) -> None:
    loss, theme = debrief.loss, view.canvas.theme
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


def _guesses_text(guesses: list[Guess], assisted: bool) -> str:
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
    if assisted:
        return _("Cleared with help, and without a guess.")
    return _("Pure logic: not a single guess.")
