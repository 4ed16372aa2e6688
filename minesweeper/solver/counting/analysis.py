"""The chance of a mine under every covered cell."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product

from minesweeper.core.bitgrid import indexes, pack_indexes
from minesweeper.core.position import Position
from minesweeper.solver.budget import Budget, TooWide
from minesweeper.solver.clues import Clue, Impossible, settle
from minesweeper.solver.counting.component import Component, split
from minesweeper.solver.counting.estimate import estimate
from minesweeper.solver.counting.odds import Odds, weigh
from minesweeper.solver.frontier import Frontier

BUDGET = 1_600_000
# A position that is too wide is searched in square windows. They start this many cells apart and are twice
# as wide, so that they overlap.
WINDOW_STEP = 4
# Setting up a window costs this many units of budget for each clue in it.
WINDOW_COST_PER_CLUE = 60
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

    def __init__(self, position: Position) -> None:
        self.frontier = frontier = Frontier(position)
        self.grid = frontier.grid
        self.exact = True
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
            self.components: list[Component] = []
            self.odds = self._find_odds()
        except Impossible as cause:
            raise frontier.contradiction(cause) from None

    @cached_property
    def chances(self) -> dict[int, float]:
        """By bit index, for every covered cell."""
        chances = dict.fromkeys(indexes(self.outside), self.odds.outside)
        for chance, cells in [*self.odds.groups, (0.0, indexes(self.safe)), (1.0, indexes(self.mines))]:
            for cell in cells:
                chances[cell] = chance
        return chances

    def analysis(self) -> Analysis:
        grid = self.grid
        flat = list(map(self.chances.get, range(grid.stride * grid.height)))
        return Analysis(
            [flat[start : start + grid.width] for start in range(0, len(flat), grid.stride)], self.exact
        )

    def certain(self, chance: float) -> list[int]:
        """The safe cells for 0, the mines for 1."""
        return sorted(cell for cell, value in self.chances.items() if value == chance)

    def safe_without_total(self) -> list[int]:
        groups = (group for component in self.components for group in component.certain_groups())
        return indexes(self.safe) + [cell for chance, cells in groups if chance == 0 for cell in cells]

    def _find_odds(self) -> Odds:
        budget, outside, stride = Budget(BUDGET), self.outside.bit_count(), self.grid.stride
        parts = sorted(split(self.clues), key=len)  # small ones first, so that a wide one cannot starve them
        with suppress(TooWide):
            for clues in parts:
                self.components.append(Component(clues, stride, budget))
            return weigh(self.components, outside, self.mines_left, budget)
        self.exact = False
        # What a few neighbouring numbers prove, or contradict, holds however wide the whole is.
        budget.units = BUDGET // 4
        counted, self.components = self.components, []
        too_wide = [clue for clues in parts[len(counted) :] for clue in clues]
        certain = []
        with suppress(TooWide):
            for component in chain(counted, _windows(too_wide, stride, budget)):
                certain += component.certain_groups()
                self.components.append(component)
        odds = estimate(self.clues, outside, self.mines_left)
        return odds._replace(groups=odds.groups + certain)


def _windows(clues: list[Clue], stride: int, budget: Budget) -> Iterator[Component]:
    """The clues in overlapping squares, each small enough to count."""
    squares: dict[tuple[int, int], list[Clue]] = defaultdict(list)
    for clue in clues:
        row, column = (coordinate // WINDOW_STEP for coordinate in divmod(clue.cell, stride))
        for square in product((row - 1, row), (column - 1, column)):
            squares[square].append(clue)
    for window in squares.values():
        budget.spend(WINDOW_COST_PER_CLUE * len(window))
        yield from (Component(part, stride, budget) for part in split(window))


def analyse(position: Position) -> Analysis:
    """Exact odds from the numbers and the mine total. Flags are not trusted.

    Raises a ValueError, naming a number or the total, if no layout fits the position.
    """
    return Deductions(position).analysis()
