"""Hints and odds for whatever board a scene shows. It only ever hands the solver a Position."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

from minesweeper.core.grid import Cell
from minesweeper.solver.counting.analysis import Analysis, analyse
from minesweeper.solver.proof.steps import Mark, Page, pages_of
from minesweeper.solver.review.advice import Advice, advise
from minesweeper.text.i18n import _
from minesweeper.ui.board.marks import draw_labels, draw_marks, draw_odds
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.card import Card
from minesweeper.ui.hint_cards import (
    divided,
    guess_card,
    numbers_to_start_with,
    odds_card,
    where_card,
    whether_card,
)
from minesweeper.ui.keys import Command
from minesweeper.ui.task import Task
from minesweeper.ui.widgets import Offer, Style


class Stage(IntEnum):
    NONE = 0
    WHETHER = 1
    WHERE = 2
    WHY = 3


class Coach:
    def __init__(self, view: BoardView, on_help: Callable[[], None] = lambda: None) -> None:
        self._view, self._on_help = view, on_help
        self.stage = Stage.NONE
        self.shows_odds = False
        self.last_cell: Cell | None = None
        self._advice: Task[Advice] = Task()
        self._odds: Task[Analysis] = Task()
        self._page = 0
        self._unfolded = False

    @property
    def busy(self) -> bool:
        return self._advice.busy or self._odds.busy

    def board_changed(self, last_cell: Cell | None, *, only_flags: bool = False) -> None:
        """Flags change no odds, and flagging along with a proof should not close it."""
        self.last_cell = last_cell
        if not (only_flags and self.stage is Stage.WHY):
            self.close_hint()
        if self.shows_odds and not only_flags:
            self._odds.start(partial(analyse, self._view.board.position()))

    def close(self) -> None:
        self.close_hint()
        self.shows_odds = False
        self._odds.drop()

    def close_hint(self) -> None:
        self._advice.drop()
        self.stage, self._page, self._unfolded = Stage.NONE, 0, False

    def toggle_odds(self) -> None:
        self.shows_odds = not self.shows_odds
        self._odds.drop()
        if self.shows_odds:
            self._on_help()
            self._odds.start(partial(analyse, self._view.board.position()))

    def next_hint(self) -> None:
        advice = self._advice.result
        if self.stage is Stage.NONE:
            self._on_help()
            self.stage = Stage.WHETHER
            self._advice.start(partial(advise, self._view.board.position(), self.last_cell))
        elif self.stage < Stage.WHY and (self._advice.busy or (advice and advice.steps)):
            self.stage = Stage(self.stage + 1)
            self._turn_to(0)
        elif self._page + 1 < len(self._pages()):
            self._turn_to(self._page + 1)
        elif not self._advice.busy:
            self.close_hint()

    def show_proof(self, advice: Advice) -> None:
        self.close_hint()
        self._advice.result, self.stage = advice, Stage.WHY
        self._turn_to(0)

    def update(self) -> bool:
        """Returns whether a result has arrived."""
        if advised := self._advice.poll():
            self._turn_to(0)
        return self._odds.poll() or advised

    def hint_offer(self) -> Offer:
        advice = self._advice.result
        label = _("Hint") if self.stage is Stage.NONE else _("Hide hint")
        if advice and advice.steps and self.stage < Stage.WHY:
            label = _("Show where") if self.stage is Stage.WHETHER else _("Show why")
        elif self._page + 1 < len(self._pages()):
            label = _("Next step")
        return Offer(label, self.next_hint, Command.HINT, Style.PRIMARY if self.stage else Style.PLAIN)

    def odds_offer(self) -> Offer:
        return Offer(_("Hide odds") if self.shows_odds else _("Odds"), self.toggle_odds, Command.ODDS)

    def card(self) -> Card | None:
        if error := self._advice.error or self._odds.error:
            return Card(
                _("Hint"), _("This position is impossible"), str(error), tone=self._view.canvas.theme.danger
            )
        if self.stage is Stage.NONE:
            return odds_card(self._odds.result) if self.shows_odds else None
        advice = self._advice.result
        if advice is None:
            return Card(_("Hint"), _("Thinking…"))
        if not advice.steps:
            return guess_card(advice)
        if self.stage is Stage.WHY:
            return self._proof_card(advice)
        return where_card(advice) if self.stage is Stage.WHERE else whether_card(advice)

    def draw(self) -> None:
        view, advice = self._view, self._advice.result
        if self._odds.result:
            draw_odds(view, self._odds.result.probability)
        if advice is None:
            return
        draw_marks(view, dict.fromkeys(advice.wrong_flags, Mark.WRONG_FLAG) if self.stage < Stage.WHY else {})
        if advice.guess:
            draw_marks(view, {advice.guess.cell: Mark.TARGET})
        elif page := self._shown_page():
            if self.stage is Stage.WHY:
                draw_marks(view, page.marks)
            else:
                for cell in numbers_to_start_with(advice):
                    view.ring(cell, view.canvas.theme.accent_text)
            draw_labels(view, page.labels, page.broken)

    def _pages(self) -> list[Page]:
        advice = self._advice.result
        if advice is None:
            return []
        steps = advice.steps if self._unfolded else advice.steps_to_read
        compact = self._view.canvas.compact
        pages = [part for step in steps for page in pages_of(step) for part in divided(page, compact=compact)]
        self._page = min(self._page, max(len(pages) - 1, 0))  # a larger window has fewer pages
        return pages

    def _shown_page(self) -> Page | None:
        advice = self._advice.result
        if not (advice and advice.steps) or self.stage < Stage.WHERE:
            return None
        pages = self._pages()
        return pages[self._page] if self.stage is Stage.WHY else pages_of(advice.steps[-1])[0]

    def _turn_to(self, index: int) -> None:
        self._page = index
        advice, page = self._advice.result, self._shown_page()
        if page:
            self._view.viewport.reveal(next(iter(page.labels or page.marks)))
        elif advice and (advice.guess or advice.wrong_flags):
            self._view.viewport.reveal(advice.guess.cell if advice.guess else min(advice.wrong_flags))

    def _unfold(self) -> None:
        self._unfolded = True
        self._turn_to(0)

    def _proof_card(self, advice: Advice) -> Card:
        pages = self._pages()
        index = self._page
        offers = []
        if index:
            offers.append(Offer(_("Previous"), partial(self._turn_to, index - 1), Command.PREVIOUS_STEP))
        if not index and not self._unfolded and any(map(advice.is_folded, advice.steps)):
            offers.append(Offer(_("Prove my flags"), self._unfold, Command.ALL_STEPS))
        elif len(pages) - index > 3:
            offers.append(Offer(_("To the end"), partial(self._turn_to, len(pages) - 1), Command.LAST_STEP))
        kicker = (
            _("Proof")
            if len(pages) == 1
            else _("Proof · {page} of {pages}", page=index + 1, pages=len(pages))
        )
        return Card(kicker, pages[index].title, "\n\n".join(pages[index].paragraphs), offers=tuple(offers))
