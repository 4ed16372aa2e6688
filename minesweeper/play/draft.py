"""A position that is being edited."""

from functools import partial

from minesweeper.core.grid import Cell
from minesweeper.core.position import COVERED, Position, position_from, read_grid, rows_of, with_symbol
from minesweeper.play.coach import Coach
from minesweeper.play.events import News, Reporter
from minesweeper.play.settings import Settings
from minesweeper.play.work import Task, Worker
from minesweeper.solver.counting.conflict import Conflict, find_conflict


def stored_draft(settings: Settings) -> Position:
    total, rows = read_grid(settings.draft)
    return position_from(rows, total)


class Draft(Reporter):
    """Every edit is taken, even one that makes the position impossible, and every edit can be undone."""

    def __init__(self, worker: Worker, position: Position, displaced: Position | None = None) -> None:
        """`displaced` is the draft that the first edit will replace. Undo then leads back to it too."""
        super().__init__()
        self.position, self._displaced = position, displaced
        self.coach = Coach(worker, lambda: self.position, self.report)
        self._earlier: list[Position] = []
        self._checking: Task[Conflict | None] = Task(worker)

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
            if self._displaced and self._displaced != self.position:
                self._earlier.append(self._displaced)
            self._displaced = None
            self._earlier.append(self.position)
            self._show(position)

    def undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def _show(self, position: Position) -> None:
        self.position = position
        self.coach.close()
        self.check()
        self.report(News.JUMPED)
