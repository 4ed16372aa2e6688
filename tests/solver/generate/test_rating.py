import pytest

from minesweeper.core.grid import Layout
from minesweeper.solver.generate.rating import Reasoning, rate


def layout(*rows):
    mines = {(x, y) for y, row in enumerate(rows) for x, seen in enumerate(row) if seen == "*"}
    return Layout(len(rows[0]), len(rows), frozenset(mines))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (("...", "...", "..*"), Reasoning.ONE_NUMBER),
        (("...", "...", ".*."), Reasoning.TWO_NUMBERS),  # 1-1-1 against a wall
        (("..*.",), Reasoning.MINE_TOTAL),  # the last cell touches no number
        (("...", "..*"), Reasoning.GUESS),
    ],
)
def test_a_board_is_rated_by_its_hardest_step(rows, expected):
    assert rate(layout(*rows), (0, 0)) is expected
