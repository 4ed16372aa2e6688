import random
from collections import Counter

import pytest

from minesweeper import Board, Mode, Outcome, lay_mines
from minesweeper.solver.generate.rejection import Dealer
from tests.reference import all_cells, around, read_position, satisfiable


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


def provably_safe(position):
    """Safe cells, from what a player sees: by one number, else by two, else by trying every layout."""
    numbers, covered = read_position(position)
    clues = [(around(cell, position.width, position.height) - set(numbers), n) for cell, n in numbers.items()]
    clues, mines = [clue for clue in clues if clue[0]], set()
    while True:
        left = {(frozenset(cells - mines), n - len(cells & mines)) for cells, n in clues if cells - mines}
        left.add((frozenset(), 0))
        pairs = [
            (a - b, b - a)
            for a, m in left
            for b, n in left
            if (a & b or not a or not b) and m - n == len(a - b)
        ]
        if safe := set().union(*(safe for _, safe in pairs)):
            return safe
        found = set().union(*(found for found, _ in pairs))
        if not found:
            break
        mines |= found
    rules = [*left, (frozenset(covered) - mines, position.mine_count - len(mines))]
    return {
        cell for cell in covered if cell not in mines and not satisfiable([*rules, (frozenset([cell]), 1)])
    }


@pytest.mark.parametrize(
    ("width", "height", "count"),
    [
        (6, 6, 3),
        (6, 6, 10),
        (9, 9, 16),
        (9, 9, 24),
        (11, 11, 36),
        (30, 16, 99),
        (30, 16, 168),
        (2, 30, 12),
        (40, 3, 24),
        (9, 1, 1),
        (7, 7, 22),
    ],
)
def test_logic_alone_clears_no_guess_boards(width, height, count):
    for seed, start in enumerate(
        [(0, 0), (width // 2, height // 2), (width - 1, height // 2), (width - 1, height - 1)]
    ):
        mines = lay_mines(width, height, count, start=start, mode=Mode.NO_GUESS, seed=seed)
        board = Board.from_mines(width, height, mines)
        assert (len(mines), board.status[start[1]][start[0]]) == (count, 0)
        board.open(*start)
        while board.outcome is Outcome.PLAYING:
            safe = provably_safe(board.position())
            assert safe, board.position()
            for cell in safe:
                board.open(*cell)
        assert board.outcome is Outcome.WON


@pytest.mark.parametrize(
    ("width", "height", "count", "seeds"), [(30, 16, 168, 100), (100, 100, 2500, 8), (255, 255, 16256, 1)]
)
def test_the_promised_densities_are_always_found(width, height, count, seeds):
    for seed in range(seeds):
        assert len(lay_mines(width, height, count, start=(seed % 2 * 15, seed % 2 * 8), seed=seed)) == count


def test_no_guess_boards_are_drawn_evenly():
    counts = Counter(lay_mines(4, 3, 2, start=(0, 0), seed=seed) for seed in range(3000))
    mean = 3000 / len(counts)
    assert len(counts) > 5
    assert all(abs(count - mean) < 4.5 * mean**0.5 for count in counts.values())


@pytest.mark.parametrize("count", [99, 168])
def test_the_same_arguments_give_the_same_layout(count):
    first, again, other = (lay_mines(30, 16, count, start=(3, 3), seed=seed) for seed in (7, 7, 8))
    assert first == again != other


@pytest.mark.parametrize(("width", "height", "count"), [(2, 2, 1), (9, 9, 73), (3, 2, 1)])
def test_an_impossible_no_guess_board_is_an_error_and_not_a_random_board(width, height, count):
    with pytest.raises(ValueError, match="another mode"):
        lay_mines(width, height, count, start=(0, 0) if count == 1 else (4, 4), seed=1)


def test_a_negative_seed_is_a_seed_of_its_own():
    assert lay_mines(9, 9, 10, start=(4, 4), seed=-1) != lay_mines(9, 9, 10, start=(4, 4), seed=1)


@pytest.mark.parametrize(
    "options", [{"start": None}, {"start": (1, 2, 3)}, {"start": (9, 0)}, {"mode": "classic"}, {"seed": []}]
)
def test_impossible_arguments_are_value_errors(options):
    with pytest.raises(ValueError, match="not"):
        lay_mines(9, 9, 10, **{"start": (0, 0)} | options)


def test_the_dealer_meets_the_count_on_a_nearly_full_board():
    for count in (1, 2000, 3990, 4000):
        assert Dealer(2**4000 - 1, count, random.Random(count)).deal().bit_count() == count
