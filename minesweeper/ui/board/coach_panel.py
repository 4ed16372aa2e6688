"""The coach on the screen: its buttons, its card, and its marks on the board."""

from functools import partial

from minesweeper.play.coach import Coach, Stage
from minesweeper.play.events import Event, News, Reporter
from minesweeper.solver.proof.steps import Mark
from minesweeper.solver.review.advice import Advice
from minesweeper.text.i18n import _
from minesweeper.ui.board.hint_cards import (
    guess_card,
    numbers_to_start_with,
    odds_card,
    where_card,
    whether_card,
)
from minesweeper.ui.board.marks import draw_labels, draw_marks, draw_odds
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.keys import Command
from minesweeper.ui.kit.card import Card
from minesweeper.ui.kit.scene import Part
from minesweeper.ui.kit.widgets import Offer, Style

SMALL_PAGE, LARGE_PAGE = 190, 400  # characters


class CoachPanel(Part):
    """Shows a coach, and keeps the cells that it speaks of in view."""

    def __init__(self, coach: Coach, source: Reporter, view: BoardView) -> None:
        """`source` is what the coach reports through."""
        self.coach, self._source, self._view = coach, source, view

    def enter(self) -> None:
        self._source.listeners.append(self._hear)

    def leave(self) -> None:
        self._source.listeners.remove(self._hear)
        if self.coach.busy:
            self.coach.close()

    def hint_offer(self) -> Offer:
        coach = self.coach
        coach.page_room = SMALL_PAGE if self._view.canvas.compact else LARGE_PAGE
        label = _("Hint") if coach.stage is Stage.NONE else _("Hide hint")
        if coach.advice and coach.advice.steps and coach.stage < Stage.WHY:
            label = _("Show where") if coach.stage is Stage.WHETHER else _("Show why")
        elif coach.page_number + 1 < len(coach.pages()):
            label = _("Next step")
        return Offer(label, coach.next_hint, Command.HINT, Style.PRIMARY if coach.stage else Style.PLAIN)

    def odds_offer(self) -> Offer:
        return Offer(
            _("Hide odds") if self.coach.shows_odds else _("Odds"), self.coach.toggle_odds, Command.ODDS
        )

    def card(self) -> Card | None:
        coach, advice = self.coach, self.coach.advice
        coach.page_room = SMALL_PAGE if self._view.canvas.compact else LARGE_PAGE
        if coach.error:
            return Card(_("Hint"), _("No answer"), coach.error, tone=self._view.canvas.theme.danger)
        if coach.stage is Stage.NONE:
            return odds_card(coach.odds) if coach.shows_odds else None
        if advice is None:
            return Card(_("Hint"), _("Thinking…"))
        if not advice.steps:
            return guess_card(advice)
        if coach.stage is Stage.WHY:
            return self._proof_card(advice)
        return where_card(advice) if coach.stage is Stage.WHERE else whether_card(advice)

    def draw(self) -> None:
        view, coach, advice = self._view, self.coach, self.coach.advice
        if coach.odds:
            draw_odds(view, coach.odds.probability)
        if advice is None:
            return
        if coach.stage < Stage.WHY:
            draw_marks(view, dict.fromkeys(advice.wrong_flags, Mark.WRONG_FLAG))
        if advice.guess:
            draw_marks(view, {advice.guess.cell: Mark.TARGET})
        elif page := coach.shown_page():
            if coach.stage is Stage.WHY:
                draw_marks(view, page.marks)
            else:
                for cell in numbers_to_start_with(advice):
                    view.ring(cell, view.canvas.theme.accent_text)
            draw_labels(view, page.labels, page.broken)

    def _hear(self, event: Event) -> None:
        if event is not News.ADVISED:
            return
        advice, page = self.coach.advice, self.coach.shown_page()
        if page:
            self._view.viewport.reveal(next(iter(page.labels or page.marks)))
        elif advice and (advice.guess or advice.wrong_flags):
            self._view.viewport.reveal(advice.guess.cell if advice.guess else min(advice.wrong_flags))

    def _proof_card(self, advice: Advice) -> Card:
        coach = self.coach
        pages = coach.pages()
        index = coach.page_number
        offers = []
        if index:
            offers.append(Offer(_("Previous"), partial(coach.turn_to, index - 1), Command.PREVIOUS_STEP))
        if not index and not coach.unfolded and any(map(advice.is_folded, advice.steps)):
            offers.append(Offer(_("Prove my flags"), coach.unfold, Command.ALL_STEPS))
        elif len(pages) - index > 3:
            offers.append(Offer(_("To the end"), partial(coach.turn_to, len(pages) - 1), Command.LAST_STEP))
        kicker = (
            _("Proof")
            if len(pages) == 1
            else _("Proof · {page} of {pages}", page=index + 1, pages=len(pages))
        )
        return Card(kicker, pages[index].title, "\n\n".join(pages[index].paragraphs), offers=tuple(offers))
