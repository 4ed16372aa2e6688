"""How quickly boards of each depth are dealt, and how natural they are beside Mixed ones.

python tools/benchmarks/depths.py [BOARDS]    for each size and depth; default: 100
"""

import random
import statistics
import sys
import time

from report import finish, percentile, report

from minesweeper import Board, Depth, lay_mines
from minesweeper.core.grid import neighbours
from minesweeper.core.metrics import measure
from minesweeper.core.setup import PRESET_SIDES, Level
from minesweeper.solver.generate.depth import why_not_offered

BOARDS = [*((side, side, level.mines(side, side)) for side in PRESET_SIDES for level in Level), (30, 16, 99)]


def deal(board: tuple[int, int, int], depth: Depth, count: int) -> tuple[list[float], float, float]:
    """From random first cells: the times, the mean 3BV, and how many mines a mine touches on average."""
    width, height, _mines = board
    times, bbbv, touching = [], [], []
    for seed in range(count):
        rng, began = random.Random(seed), time.perf_counter()
        mines = lay_mines(*board, start=(rng.randrange(width), rng.randrange(height)), depth=depth, seed=seed)
        times.append((time.perf_counter() - began) * 1000)
        bbbv.append(measure(Board.from_mines(width, height, mines)).bbbv)
        touching += [len(mines.intersection(neighbours(*mine, width, height))) for mine in mines]
    return times, statistics.mean(bbbv), statistics.mean(touching)


def main(count: int) -> None:
    for board in BOARDS:
        dealt = {depth: deal(board, depth, count) for depth in Depth if not why_not_offered(*board, depth)}
        _times, mixed_bbbv, mixed_touching = dealt[Depth.MIXED]
        for depth, (times, bbbv, touching) in dealt.items():
            name = "{}x{}/{} ".format(*board) + depth.value
            report(f"{name}, median", percentile(times, 0.5), "ms", 100)
            report(f"{name}, 95th percentile", percentile(times, 0.95), "ms", 500)
            note = f"a mine touches {touching:.2f} mines, in Mixed {mixed_touching:.2f}"
            report(f"{name}, 3BV below that of Mixed", 100 * (1 - bbbv / mixed_bbbv), "%", 20, note)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
    finish()
