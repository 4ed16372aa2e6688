"""A position that is being edited."""

from functools import partial

from minesweeper.core.grid import Cell
from minesweeper.core.position import COVERED, Position, position_from, read_grid, rows_of, with_symbol
from minesweeper.play.coach import Coach
from minesweeper.play.events import News, Reporter
from minesweeper.play.settings import Settings
from minesweeper.play.work import Task, Worker
from minesweeper.solver.counting.conflict import Conflict, find_conflict

MOST_EARLIER_DRAFTS = 10


def stored_draft(settings: Settings) -> Position:
    return _position_of(settings.draft)


def _position_of(text: str) -> Position:
    total, rows = read_grid(text)
    return position_from(rows, total)


class Draft(Reporter):
    """Every edit is taken, even one that makes the position impossible, and every edit can be undone.

    Each edit is stored. Only looking at a position is not, and a draft that another replaces is kept.
    """

    def __init__(self, worker: Worker, settings: Settings, position: Position) -> None:
        super().__init__()
        self.position, self._settings = position, settings
        self.coach = Coach(worker, lambda: self.position, self.report)
        self._earlier: list[Position] = []
        self._checking: Task[Conflict | None] = Task(worker)

    def others(self) -> list[Position]:
        """The drafts that can be had back, the latest first."""
        texts = dict.fromkeys([self._settings.draft, *self._settings.earlier_drafts])
        return [_position_of(text) for text in texts if text not in (Settings.draft, str(self.position))]

    def switch_to(self, position: Position) -> None:
        """Go on with another position altogether."""
        if position != self.position:
            self._keep_stored_draft()
            self.replace(position)

    @property
    def conflict(self) -> Conflict | None:
        return self._checking.result

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def check(self) -> None:
        self._checking.start(partial(find_conflict, self.position))

    def paint(self, cell: Cell, symbol: str) -> None:
        self.replace(with_symbol(self.position, [cell], symbol))

    def resize(self, width: int, height: int, total: int | None) -> None:
        """What is painted stays in the top left corner."""
        rows = [*rows_of(self.position), *[""] * height][:height]
        self.replace(position_from([row[:width].ljust(width, COVERED) for row in rows], total))

    def replace(self, position: Position) -> None:
        if position != self.position:
            self._earlier.append(self.position)
            self._show(position)

    def undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def _keep_stored_draft(self) -> None:
        settings = self._settings
        if settings.draft != Settings.draft:
            settings.earlier_drafts = list(dict.fromkeys([settings.draft, *settings.earlier_drafts]))[
                :MOST_EARLIER_DRAFTS
            ]

    def _show(self, position: Position) -> None:
        if stored_draft(self._settings) != self.position:
            self._keep_stored_draft()
        self.position, self._settings.draft = position, str(position)
        self.coach.close()
        self.check()
        self.report(News.JUMPED)
