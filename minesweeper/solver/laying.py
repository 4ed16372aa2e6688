"""Laying the mines for a first opening."""

import random

from minesweeper.core.bitgrid import BitGrid, indexes
from minesweeper.core.errors import BoardError
from minesweeper.core.grid import Cell, check_board, check_cell
from minesweeper.core.setup import Mode


def lay_mines(
    width: int, height: int, mines: int, *, start: Cell, mode: Mode = Mode.OPENING, seed: int | None = None
) -> frozenset[Cell]:
    """The cells of `mines` mines, laid so that opening `start` keeps the promise of `mode`.

    The same arguments give the same layout. Without a seed, each call gives a new one.
    """
    check_board(width, height, mines)
    check_cell(*start, width, height)
    if not isinstance(mode, Mode):
        raise BoardError(f"the mode must be a Mode, not {mode!r}")
    rng = random.Random(seed)
    grid = BitGrid(width, height)
    first = 1 << grid.index(start)
    allowed = grid.all & ~grid.spread(first)
    if mode is Mode.CLASSIC or allowed.bit_count() < mines:
        allowed = grid.all ^ first
    return frozenset(map(grid.cell, rng.sample(indexes(allowed), mines)))
