"""What the panel says at each stage of a hint, and about the odds."""

from minesweeper.core.grid import Cell
from minesweeper.solver.counting.analysis import Analysis
from minesweeper.solver.proof.steps import pages_of
from minesweeper.solver.review.advice import Advice
from minesweeper.text.i18n import _
from minesweeper.text.wording import listing, percent
from minesweeper.ui.kit.card import Card

MOST_NAMED = 6  # numbers listed by letter


def whether_card(advice: Advice) -> Card:
    body = _("Logic alone is enough here. Try to find it, or ask again to see where to look.")
    if advice.wrong_flags:
        body = _("But take care: a flag that is crossed out stands where no mine can be.")
    return Card(_("Hint {stage} of 3", stage=1), _("There is a safe move"), body)


def where_card(advice: Advice) -> Card:
    labels = list(pages_of(advice.steps[-1])[0].labels.values())
    title = _("Look at the marked numbers") if labels else _("Look at the mine counter")
    if 0 < len(labels) <= MOST_NAMED:
        title = _("Look at {numbers}", numbers=listing(labels))
    return Card(_("Hint {stage} of 3", stage=2), title, _nudge(advice))


def odds_card(analysis: Analysis | None) -> Card:
    if analysis and not analysis.exact:
        body = _("This position is too wide to count exactly. Only 0% and 100% are certain.")
        return Card(_("Odds"), _("These odds are estimates"), body)
    body = _("Each covered cell shows its exact chance of a mine, in percent. Flags are not taken on trust.")
    return Card(_("Odds"), _("The chance of a mine"), body, optional=True)


def numbers_to_start_with(advice: Advice) -> list[Cell]:
    return [cell for step in advice.steps_to_read[:-1] for cell in step.clues]


def _nudge(advice: Advice) -> str:
    last = advice.steps[-1]
    if last.uses_total:
        text = _("The numbers alone are not enough: think of how many mines are left.")
    elif len(last.clues) == 1:
        text = _("One number is enough. Does it have all its mines already?")
    elif len(last.clues) == 2:
        text = _("Compare the two. What do they say about the cells that they share?")
    else:
        text = _("Suppose a mine in a cell beside them, and follow what that would mean.")
    if numbers_to_start_with(advice):
        text += "\n\n" + _("First find the mines that the other ringed numbers give away.")
    return text


def guess_card(advice: Advice) -> Card:
    if advice.guess is None:
        return Card(_("Hint"), _("Only mines are left"), _("Every covered cell holds a mine."))
    risk = percent(advice.guess.chance, 1)
    if not advice.exact or advice.guess.chance == 0:
        body = _(
            "This position is too wide for a proof. The marked cell looks best, with a risk of about {risk}.",
            risk=risk,
        )
        return Card(_("Hint"), _("No proof found"), body)
    body = _(
        "No cell is certainly safe. The marked cell is the best guess, with a {risk} risk of a mine.",
        risk=risk,
    )
    return Card(_("Hint"), _("You have to guess"), body)
