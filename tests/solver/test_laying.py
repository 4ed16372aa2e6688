from collections import Counter

import pytest

from minesweeper import Mode, lay_mines
from tests.reference import all_cells, around


@pytest.mark.parametrize("start", [(0, 0), (3, 2), (5, 4)])
def test_an_open_start_is_a_zero(start):
    for seed in range(30):
        mines = lay_mines(6, 5, 21, start=start, mode=Mode.OPENING, seed=seed)
        assert len(mines) == 21
        assert not mines & (around(start, 6, 5) | {start})


@pytest.mark.parametrize("mode", [Mode.OPENING, Mode.CLASSIC])
def test_a_full_board_leaves_just_the_first_cell(mode):
    assert lay_mines(40, 40, 1599, start=(7, 9), mode=mode) == set(all_cells(40, 40)) - {(7, 9)}


def test_classic_mines_are_spread_evenly():
    counts = Counter(
        cell
        for seed in range(2000)
        for cell in lay_mines(3, 3, 2, start=(1, 1), mode=Mode.CLASSIC, seed=seed)
    )
    assert len(counts) == 8
    assert all(420 < count < 580 for count in counts.values())  # 500 expected, with a deviation of 19
