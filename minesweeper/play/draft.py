"""The position that is being solved."""

from functools import partial

from minesweeper.core.grid import Cell
from minesweeper.core.position import (
    COVERED,
    NUMBERS,
    Position,
    cells_showing,
    position_from,
    read_grid,
    rows_of,
    total_of,
    with_symbol,
)
from minesweeper.core.setup import NAMED_BOARDS
from minesweeper.play.coach import Coach, Stage
from minesweeper.play.events import News, Reporter
from minesweeper.play.pictures.screenshot import Screenshot
from minesweeper.play.settings import Settings
from minesweeper.play.work import Task, Worker
from minesweeper.solver.review.findings import Findings, findings_of

MOST_EARLIER_DRAFTS = 10
USUAL_TOTALS = {(8, 8): 10} | {
    size: mines
    for width, height, mines in NAMED_BOARDS.values()
    for size in ((width, height), (height, width))
}
SAME_GAME = 0.9  # the share of the open cells that must agree, as a few may have been corrected


def _continues(earlier: Position, later: Position) -> bool:
    opened = cells_showing(earlier, NUMBERS)
    return (earlier.width, earlier.height) == (later.width, later.height) and sum(
        earlier.number_at(*cell) == later.number_at(*cell) for cell in opened
    ) > SAME_GAME * len(opened)


def _position_of(text: str) -> Position:
    total, rows = read_grid(text)
    return position_from(rows, total)


class Draft(Reporter):
    """Every edit is taken, even one that makes the position impossible, and every edit can be undone.

    Each edit is stored. Only looking at a position is not, and a draft that another replaces is kept.
    """

    def __init__(self, worker: Worker, settings: Settings) -> None:
        super().__init__()
        self.position, self._settings = _position_of(settings.draft), settings
        self.coach = Coach(worker, lambda: self.position, self.report)
        self._earlier: list[Position] = []
        self.coach.first_stage = Stage.WHY  # what is safe shows anyway
        self._finding: Task[Findings] = Task(worker)
        self._screenshot: Screenshot | None = None
        self._assumed_total: int | None = None

    def others(self) -> list[Position]:
        """The drafts that can be had back, the latest first."""
        texts = dict.fromkeys([self._settings.draft, *self._settings.earlier_drafts])
        return [_position_of(text) for text in texts if text not in (Settings.draft, str(self.position))]

    def look_at(self, position: Position, screenshot: Screenshot | None = None) -> None:
        """A later state of the same game keeps the total that was given for it."""
        if not position.has_total and _continues(self.position, position):
            position = position_from(rows_of(position), total_of(self.position))
        elif position != self.position:
            self._assumed_total = None
        if position != self.position:
            self._earlier.append(self.position)
        self.position, self._screenshot = position, screenshot
        self._start_afresh()

    def switch_to(self, position: Position) -> None:
        """Go back to an earlier draft."""
        if position != self.position:
            self._keep_stored_draft()
            self.replace(position)

    @property
    def findings(self) -> Findings | None:
        return self._finding.result

    @property
    def is_empty(self) -> bool:
        return not "".join(rows_of(self.position)).strip(COVERED)

    @property
    def screenshot(self) -> Screenshot | None:
        """The one that shows this position."""
        shot = self._screenshot
        return shot if shot and shot.reading.rows == rows_of(self.position) else None

    @property
    def usual_total(self) -> int | None:
        """For a position of a standard size that has none."""
        return (
            None if self.position.has_total else USUAL_TOTALS.get((self.position.width, self.position.height))
        )

    @property
    def is_total_assumed(self) -> bool:
        return self.position.has_total and self.position.mine_count == self._assumed_total

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def assume_usual_total(self) -> None:
        self._assumed_total = self.usual_total
        self.replace(position_from(rows_of(self.position), self._assumed_total))

    def clear(self) -> None:
        self.switch_to(
            position_from([COVERED * self.position.width] * self.position.height, total_of(self.position))
        )

    def paint(self, cell: Cell, symbol: str) -> None:
        self.replace(with_symbol(self.position, [cell], symbol))

    def resize(self, width: int, height: int, total: int | None) -> None:
        """What is painted stays in the top left corner."""
        rows = [*rows_of(self.position), *[""] * height][:height]
        self._assumed_total = None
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
        if self._settings.draft != str(self.position):
            self._keep_stored_draft()
        self.position, self._settings.draft = position, str(position)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.coach.close()
        self._finding.start(partial(findings_of, self.position))
        self.report(News.JUMPED)
