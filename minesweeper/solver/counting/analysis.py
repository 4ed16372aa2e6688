"""The chance of a mine under every covered cell."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product

from minesweeper.core.bitgrid import indexes, pack_indexes
from minesweeper.core.grid import Cell
from minesweeper.core.position import Position, check_position, missing_total, total_of
from minesweeper.solver.budget import Budget, TooWide
from minesweeper.solver.clues import Clue, Impossible, settle, split
from minesweeper.solver.counting.estimate import estimate
from minesweeper.solver.counting.odds import Odds, certain_groups, weigh
from minesweeper.solver.counting.tally import Counted, counted
from minesweeper.solver.frontier import Frontier

BUDGET = 1_600_000
# A position that is too wide is searched in square windows, first small ones and then larger ones. For each
# pass: how many cells apart they start, and the budget. They are twice as wide as that, so they overlap.
WINDOW_PASSES = ((4, 300_000), (6, 200_000))
# Setting up a window costs this many units of budget for each clue in it.
WINDOW_COST_PER_CLUE = 60
NO_ODDS = 0.5
MANY_CLUES = 64  # from here on, the two-number rule saves more counting than it costs


@dataclass(frozen=True)
class Analysis:
    """`probability[y][x]` is the chance of a mine, and None for an open cell.

    It is 0 or 1 only where that is certain. If `exact` is false, the other values are estimates.
    """

    probability: list[list[float | None]]
    exact: bool


class Deductions:
    """Everything that follows from a position, in the form that the rest of the solver works with."""

    def __init__(self, position: Position, exact_within: Budget | None = None, proved_mines: int = 0) -> None:
        """With `exact_within`, a position too wide for that budget raises TooWide and is not estimated.

        `proved_mines` are carried over from earlier in the same game, and leave less to count.
        """
        check_position(position)
        self.position = position
        self.frontier = frontier = Frontier(position, proved_mines)
        self.grid = frontier.grid
        self.exact = True
        self.has_total = total_of(position) is not None
        try:
            frontier.apply_one_number_rule()
            self.clues = frontier.clues()
            self.safe, self.mines = frontier.safe, frontier.mines
            if len(self.clues) > MANY_CLUES:
                self.clues, safe, mines = settle(self.clues)
                self.safe |= pack_indexes(safe, len(frontier.text))
                self.mines |= pack_indexes(mines, len(frontier.text))
            self.outside = frontier.undecided & ~self.grid.spread(frontier.opened)
            self.mines_left = position.mine_count - self.mines.bit_count()
            self.components: list[Counted] = []
            self.odds = self._find_odds(exact_within)
        except Impossible as cause:
            raise frontier.contradiction(cause) from None

    @cached_property
    def chances(self) -> dict[int, float]:
        """By bit index, for every covered cell."""
        return {cell: chance for cell, chance in enumerate(self._chance_list()) if chance is not None}

    def analysis(self) -> Analysis:
        grid, chances = self.grid, self._chance_list()
        starts = range(0, grid.stride * grid.height, grid.stride)
        return Analysis([chances[start : start + grid.width] for start in starts], self.exact)

    def _chance_list(self) -> list[float | None]:
        chances = self.grid.values(self.frontier.covered, self.mines, (None, self.odds.outside, None, 1.0))
        for chance, cells in [*self.odds.groups, (0.0, indexes(self.safe))]:
            for cell in cells:
                chances[cell] = chance
        return chances

    @property
    def proved_mines(self) -> int:
        """All of them, where `mines` has only those that were known before counting."""
        counted = (cell for chance, cells in self.odds.groups if chance == 1 for cell in cells)
        return (
            self.mines
            | pack_indexes(counted, len(self.frontier.text))
            | self.outside * (self.odds.outside == 1)
        )

    def may_be_safe_round(self, cell: int) -> list[int]:
        """The covered neighbours that are not certainly mines."""
        chances = self.chances
        return [cell + offset for offset in self.grid.offsets if chances.get(cell + offset, 1) < 1]

    def certain(self, chance: float) -> list[int]:
        """The safe cells for 0, the mines for 1."""
        settled = (self.mines if chance else self.safe) | self.outside * (self.odds.outside == chance)
        counted = (cells for value, cells in self.odds.groups if value == chance)
        return sorted(set(indexes(settled)).union(*counted))

    def certain_cells(self, chance: float) -> list[Cell]:
        """The same as columns and rows."""
        return [self.grid.cell(index) for index in self.certain(chance)]

    def chance_of(self, cell: int) -> float:
        """Of one covered cell, without going through the whole board as `chances` does."""
        if (self.safe | self.mines) >> cell & 1:
            return float(self.mines >> cell & 1)
        return next(
            (chance for chance, cells in reversed(self.odds.groups) if cell in cells), self.odds.outside
        )

    @cached_property
    def certain_without_total(self) -> set[int]:
        """The safe cells and the mines that follow from the numbers alone."""
        groups = (cells for component in self.components for _chance, cells in certain_groups(component))
        return set(indexes(self.safe | self.mines)).union(*groups)

    def _find_odds(self, exact_within: Budget | None) -> Odds:
        budget, outside, stride = exact_within or Budget(BUDGET), self.outside.bit_count(), self.grid.stride
        parts = sorted(split(self.clues), key=len)  # small ones first, so that a wide one cannot starve them
        with suppress(TooWide):
            for clues in parts:
                self.components.append(counted(clues, stride, budget))
            if not self.has_total:
                return self._without_odds(
                    [group for part in self.components for group in certain_groups(part)]
                )
            return weigh(self.components, outside, self.mines_left, budget)
        if exact_within:
            raise TooWide
        self.exact = False
        # What a few neighbouring numbers prove, or contradict, holds however wide the whole is.
        small, self.components = self.components, []
        too_wide = [clue for clues in parts[len(small) :] for clue in clues]
        certain = []
        for step, units in WINDOW_PASSES:
            budget.units = units
            with suppress(TooWide):
                for component in chain(small, _windows(too_wide, stride, step, budget)):
                    certain += certain_groups(component)
                    self.components.append(component)
            small = []
        if not self.has_total:
            return self._without_odds(certain)
        odds = estimate(self.clues, outside, self.mines_left)
        return odds._replace(groups=odds.groups + certain)

    def _without_odds(self, certain: list[tuple[float, list[int]]]) -> Odds:
        """With no total there are no odds, so all that is not certain gets the same stand-in."""
        return Odds([(NO_ODDS, list(clue.cells)) for clue in self.clues] + certain, NO_ODDS, 0)


def _windows(clues: list[Clue], stride: int, step: int, budget: Budget) -> Iterator[Counted]:
    """The clues in overlapping squares.

    The most crowded come first, as they are likeliest to decide a cell.
    """
    squares: dict[tuple[int, int], list[Clue]] = defaultdict(list)
    for clue in clues:
        row, column = (coordinate // step for coordinate in divmod(clue.cell, stride))
        for square in product((row - 1, row), (column - 1, column)):
            squares[square].append(clue)
    for window in sorted(squares.values(), key=len, reverse=True):
        budget.spend(WINDOW_COST_PER_CLUE * len(window))
        yield from (counted(part, stride, budget) for part in split(window))


def analyse(position: Position) -> Analysis:
    """Exact odds from the numbers and the mine total. Flags are not trusted.

    Raises a ValueError, naming a number or the total, if no layout fits the position.
    """
    check_position(position)
    if total_of(position) is None:
        raise missing_total()
    return Deductions(position).analysis()
