"""Judging a move for the strict rule, quickly enough to do it before the cell opens."""

from contextlib import suppress

from minesweeper.core.attempt import Attempt
from minesweeper.core.grid import Cell
from minesweeper.solver.budget import Budget, TooWide
from minesweeper.solver.counting.analysis import Deductions
from minesweeper.solver.frontier import Frontier

BUDGET = 20_000  # a few hundredths of a second at most


class Referee:
    """Follows one game. It only looks at its position."""

    def __init__(self) -> None:
        self._safe: set[Cell] = set()  # what has been certain once stays so
        self._mines = 0

    def forget(self) -> None:
        """After an undo, it may not be certain yet."""
        self._safe.clear()
        self._mines = 0

    def unproved(self, attempt: Attempt, cells: list[Cell]) -> Cell | None:
        """One of the cells that is not certainly safe.

        None if all are, or if the position is too wide to tell.
        """
        if self._safe.issuperset(cells):
            return None
        position = attempt.position()
        frontier = Frontier(position, self._mines)
        frontier.apply_one_number_rule()
        self._mines = frontier.mines
        self._safe.update(frontier.grid.cells(frontier.safe))
        if not self._safe.issuperset(cells):
            with suppress(TooWide):
                deductions = Deductions(position, Budget(BUDGET), self._mines)
                self._mines = deductions.proved_mines
                self._safe.update(deductions.certain_cells(0))
                return next((cell for cell in cells if cell not in self._safe), None)
        return None
