import random
from collections import defaultdict
from functools import cache

import pytest

from minesweeper import Position, best_move
from minesweeper.core.setup import Mode, Setup
from minesweeper.solver.budget import Budget
from minesweeper.solver.counting.analysis import Deductions
from minesweeper.solver.guess import bot, guessing
from minesweeper.solver.guess.endgame import isolated_regions
from minesweeper.solver.guess.future_tosses import toss_risks
from minesweeper.solver.review.advice import advise
from tests.reference import around, fitting_layouts, read_position, scattered_position


def wins_by_first_cell(position):
    """How many layouts perfect play wins after each first move, by searching everything."""
    covered = read_position(position)[1]

    def after(cell, layouts):
        by_number = defaultdict(list)
        for mines in layouts:
            if cell not in mines:
                by_number[len(around(cell, position.width, position.height) & mines)].append(mines)
        return [tuple(part) for part in by_number.values()]

    @cache
    def wins(layouts):
        options = [parts for cell in covered if (parts := after(cell, layouts)) != [layouts]]
        return 1 if len(layouts) == 1 else max(sum(map(wins, parts)) for parts in options)

    layouts = tuple(map(frozenset, fitting_layouts(position)))
    return {cell: sum(map(wins, after(cell, layouts))) for cell in covered}


def test_endgames_are_played_perfectly():
    checked = 0
    for seed in range(150):
        position = scattered_position(random.Random(seed), 4, 3, 3, 0.3)
        if 1 < len(fitting_layouts(position)) < 60:
            wins = wins_by_first_cell(position)
            assert wins[best_move(position)] == max(wins.values()), position
            checked += 1
    assert checked > 60


def test_a_flag_does_not_hide_a_safe_cell():
    assert best_move(Position.parse("3x1x1\n0FH")) == (1, 0)


def test_the_first_move_is_a_corner():
    assert best_move(Position.parse("30x16x99\n" + ("H" * 30 + "\n") * 16)) in {
        (0, 0),
        (29, 0),
        (0, 15),
        (29, 15),
    }


def test_an_unavoidable_coin_toss_is_taken_before_safer_guesses(monkeypatch):
    monkeypatch.setattr(guessing, "ENDGAME_LAYOUTS", 1)
    # The left pair holds one mine, and no cell that is still covered touches it.
    position = Position.parse("12x2x4\nH12HHHHHHHHH\nH12HHHHHHHHH")
    assert best_move(position) in {(0, 0), (0, 1)}


@pytest.mark.parametrize("side", [14, 20, 24])
def test_one_mine_among_hundreds_of_cells_does_not_exhaust_the_stack(side):
    x, y = best_move(Position.parse(f"{side}x{side}x1\n" + ("H" * side + "\n") * side))
    assert max(x, y) < side


def test_a_cleared_board_has_no_move():
    with pytest.raises(ValueError, match="already open"):
        best_move(Position.parse("2x1x1\n1H"))


def test_the_chance_of_a_waiting_toss_is_that_of_its_layouts():
    # (0, 0) and (1, 0) can only be told apart from the two cells of the third column.
    position = Position.parse("5x2x4\nHHHHH\nHHHH1")
    layouts = fitting_layouts(position)
    tosses = sum({(0, 0), (2, 0), (2, 1)} <= set(mines) and (1, 0) not in mines for mines in layouts)
    with_the_cell_below = sum((0, 0) in mines and (0, 1) not in mines for mines in layouts)
    square = sum({(0, 0), (1, 1)} <= set(mines) and not {(1, 0), (0, 1)} & set(mines) for mines in layouts)
    risk = toss_risks(Deductions(position), [0], Budget(10**6)).as_side[0]
    assert risk == pytest.approx(max(tosses, with_the_cell_below, square) / len(layouts))


def test_a_cell_that_would_wall_a_toss_in_gets_that_chance():
    # Of the 10 layouts, mines on cells 0 and 2 make a toss of cells 0 and 1, and those on 2 and 3 one of
    # cells 3 and 4. No other toss has cell 2 in its wall.
    risks = toss_risks(Deductions(Position.parse("5x1x2\nHHHHH")), [2], Budget(10**6))
    assert risks.as_wall[2] == pytest.approx(2 / 10)


def test_the_best_guess_after_a_corner_one_is_another_corner():
    rows = ["1" + "H" * 29, *["H" * 30] * 15]
    assert best_move(Position.parse("\n".join(["30x16x99", *rows]))) in {(29, 0), (0, 15), (29, 15)}


def test_a_region_is_isolated_only_if_no_unknown_cell_touches_it():
    deductions = Deductions(Position.parse("12x2x4\nH12HHHHHHHHH\nH12HHHHHHHHH"))
    assert [region.mines for region in isolated_regions(deductions, 100)] == [1]
    assert not list(isolated_regions(Deductions(Position.parse("4x3x2\n1HHH\nHHHH\nHHHH")), 100))


@pytest.mark.parametrize("seed", range(6))
def test_a_hint_recommends_the_best_move(seed):
    board = bot.deal(Setup(16, 16, 50, Mode.CLASSIC), seed)
    for cell in bot.guesses(board):
        assert advise(board.position()).guess.cell == best_move(board.position()) == cell
