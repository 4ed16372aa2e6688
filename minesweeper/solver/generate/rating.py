"""The hardest reasoning that a board needs."""

from collections.abc import Callable
from enum import IntEnum

from minesweeper.core.bitgrid import BitGrid
from minesweeper.core.grid import Cell, Layout
from minesweeper.solver.budget import Budget, TooWide
from minesweeper.solver.counting.analysis import BUDGET
from minesweeper.solver.generate.walk import Walk


class Reasoning(IntEnum):
    ONE_NUMBER = 1
    TWO_NUMBERS = 2
    MORE_NUMBERS = 3
    MINE_TOTAL = 4
    GUESS = 5


def rate(layout: Layout, start: Cell) -> Reasoning | None:
    """A harder kind is only tried when all easier ones are stuck. None if counting is beyond the budget."""
    if start in layout.mines:
        return Reasoning.GUESS
    grid, budget = BitGrid(layout.width, layout.height), Budget(BUDGET)
    walk = Walk.start(grid, grid.pack(layout.mines), 1 << grid.index(start))
    ways: dict[Reasoning, Callable[[], bool]] = {
        Reasoning.ONE_NUMBER: walk.one_number,
        Reasoning.TWO_NUMBERS: walk.two_numbers,
        Reasoning.MORE_NUMBERS: lambda: walk.count(budget, use_total=False),
        Reasoning.MINE_TOTAL: lambda: walk.count(budget, use_total=True),
    }
    hardest = Reasoning.ONE_NUMBER
    try:
        while walk.safe and hardest is not Reasoning.GUESS:
            hardest = max(hardest, next((kind for kind, way in ways.items() if way()), Reasoning.GUESS))
    except TooWide:
        return None
    return hardest
