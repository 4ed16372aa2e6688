"""Coin tosses that may be waiting.

Take two neighbours, and suppose that every cell which could tell them apart is a mine. If one of the two
holds a mine, the player will have to toss a coin sooner or later. In those layouts, opening one of them now
risks nothing that would not be lost half of the time anyway. The same goes for a square of four cells with
mines on one of its diagonals.
"""

from collections.abc import Iterator
from contextlib import suppress

from minesweeper.solver.budget import Budget
from minesweeper.solver.clues import Impossible
from minesweeper.solver.counting.analysis import Deductions
from minesweeper.solver.guess.what_if import WhatIf

MOST_MISSING_MINES = 2  # a toss that needs more is too unlikely to matter
Toss = tuple[
    tuple[int, ...], tuple[int, ...], list[int]
]  # one side, the other, and the cells that tell them apart


def toss_risks(deductions: Deductions, cells: list[int], budget: Budget) -> dict[int, float]:
    """For each of `cells`, the chance that it is a mine as the losing side of one coin toss."""
    chances, on_board, risks = deductions.chances, deductions.grid.all, dict.fromkeys(cells, 0.0)
    tosses = {
        (toss[0], toss[1]): toss for cell in cells for toss in _tosses_round(cell, deductions.grid.stride)
    }
    for heads, tails, witnesses in tosses.values():
        if not all(0 < chances.get(cell, 0) < 1 for cell in heads + tails):
            continue
        missing = [
            cell for cell in witnesses if cell >= 0 and on_board >> cell & 1 and chances.get(cell) != 1
        ]
        if len(missing) > MOST_MISSING_MINES or not all(map(chances.get, missing)):
            continue
        mines, safe = frozenset([*heads, *missing]), frozenset(tails)
        with suppress(Impossible):
            chance = WhatIf(deductions, mines | safe, budget).chance_of(mines, safe)
            for cell in risks.keys() & (heads + tails):
                risks[cell] = max(risks[cell], chance)
    return risks


def _tosses_round(cell: int, stride: int) -> Iterator[Toss]:
    for along, across in ((1, stride), (stride, 1)):
        for first in (cell - along, cell):
            ends = (first - along, first + 2 * along)
            yield (first,), (first + along,), [end + side for end in ends for side in (-across, 0, across)]
    for corner in (cell, cell - 1, cell - stride, cell - stride - 1):
        witnesses = [corner + row * stride + column for row in (-1, 2) for column in (-1, 2)]
        yield (corner, corner + stride + 1), (corner + 1, corner + stride), witnesses
