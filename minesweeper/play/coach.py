"""The state of hints and odds."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

from minesweeper.core.grid import Cell
from minesweeper.core.position import Position
from minesweeper.play.events import Listener, News
from minesweeper.play.work import Task, Worker
from minesweeper.solver.counting.analysis import Analysis, analyse
from minesweeper.solver.proof.steps import Page, pages_of
from minesweeper.solver.review.advice import Advice, advise
from minesweeper.text.line_breaks import columns

PARAGRAPH_GAP = 25  # characters that the gap between two paragraphs counts for


class Stage(IntEnum):
    NONE = 0
    WHETHER = 1
    WHERE = 2
    WHY = 3


class Coach:
    """Gives hints and odds for a game, a replay or a position. It only ever sees a Position."""

    def __init__(self, worker: Worker, position: Callable[[], Position], report: Listener) -> None:
        self._position, self._report = position, report
        self._advice: Task[Advice] = Task(worker)
        self._odds: Task[Analysis] = Task(worker)
        self.stage = Stage.NONE
        self.shows_odds = False
        self.last_cell: Cell | None = None
        self.page_number = 0
        self.page_room = 400  # characters that the screen has room for
        self.unfolded = False

    @property
    def advice(self) -> Advice | None:
        return self._advice.result

    @property
    def odds(self) -> Analysis | None:
        return self._odds.result

    @property
    def error(self) -> str | None:
        return self._advice.error or self._odds.error

    @property
    def busy(self) -> bool:
        return self._advice.busy or self._odds.busy

    def board_changed(self, last_cell: Cell | None, *, only_flags: bool = False) -> None:
        """Flags change no odds, and flagging along with a proof should not close it."""
        self.last_cell = last_cell
        if not (only_flags and self.stage is Stage.WHY):
            self.close_hint()
        if self.shows_odds and not only_flags:
            self._odds.start(partial(analyse, self._position()))

    def close(self) -> None:
        self.close_hint()
        self.shows_odds = False
        self._odds.cancel()

    def close_hint(self) -> None:
        self._advice.cancel()
        self.stage, self.page_number, self.unfolded = Stage.NONE, 0, False

    def toggle_odds(self) -> None:
        self.shows_odds = not self.shows_odds
        self._odds.cancel()
        if self.shows_odds:
            self._report(News.HELPED)
            self._odds.start(partial(analyse, self._position()))

    def next_hint(self) -> None:
        if self.stage is Stage.NONE:
            self._report(News.HELPED)
            self.stage = Stage.WHETHER
            self._advice.start(partial(advise, self._position(), self.last_cell), partial(self.turn_to, 0))
        elif self.stage < Stage.WHY and (self._advice.busy or (self.advice and self.advice.steps)):
            self.stage = Stage(self.stage + 1)
            self.turn_to(0)
        elif self.page_number + 1 < len(self.pages()):
            self.turn_to(self.page_number + 1)
        elif not self._advice.busy:
            self.close_hint()

    def show_proof(self, advice: Advice) -> None:
        self.close_hint()
        self._advice.result, self.stage = advice, Stage.WHY
        self.turn_to(0)

    def turn_to(self, page_number: int) -> None:
        self.page_number = page_number
        self._report(News.ADVISED)

    def unfold(self) -> None:
        self.unfolded = True
        self.turn_to(0)

    def pages(self) -> list[Page]:
        if self.advice is None:
            return []
        steps = self.advice.steps if self.unfolded else self.advice.steps_to_read
        pages = [part for step in steps for page in pages_of(step) for part in _divided(page, self.page_room)]
        self.page_number = min(self.page_number, max(len(pages) - 1, 0))  # a larger window has fewer pages
        return pages

    def shown_page(self) -> Page | None:
        if not (self.advice and self.advice.steps) or self.stage < Stage.WHERE:
            return None
        pages = self.pages()
        return pages[self.page_number] if self.stage is Stage.WHY else pages_of(self.advice.steps[-1])[0]


def _divided(page: Page, room: int) -> list[Page]:
    """More pages are easier to read than smaller type."""
    parts: list[list[str]] = []
    for paragraph in page.paragraphs:
        if parts and columns("".join(parts[-1]) + paragraph) + PARAGRAPH_GAP * len(parts[-1]) <= room:
            parts[-1].append(paragraph)
        else:
            parts.append([paragraph])
    return [page._replace(paragraphs=tuple(part)) for part in parts]
