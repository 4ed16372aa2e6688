import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import Board, CellState, Outcome, Position
from minesweeper.core.metrics import measure
from tests.reference import all_cells, around, fewest_clicks, flood, layouts

EXAMPLE = (4, 3, {(1, 0), (3, 2)})


def cells_in(board, state):
    return {(x, y) for x, y in all_cells(board.width, board.height) if board.open_status[y][x] == state}


def test_status_counts_the_neighbouring_mines():
    assert Board.from_mines(*EXAMPLE).status == [[1, -1, 1, 0], [1, 1, 2, 1], [0, 0, 1, -1]]


@given(layouts(14), st.integers(0, 10**6))
def test_random_play_follows_the_reference_model(layout, seed):
    width, height, mines = layout
    rng, board = random.Random(seed), Board.from_mines(*layout)
    opened, flags = set(), set()
    while board.outcome is Outcome.PLAYING:
        cell = rng.choice(all_cells(width, height))
        near, roll, targets = around(cell, width, height), rng.random(), []
        if roll < 0.4 or (cell in mines and roll < 0.95):
            board.toggle_flag(*cell)
            flags ^= {cell} - opened
        elif cell in opened:
            board.chord(*cell)
            targets = near if len(near & mines) in (0, len(near & flags)) else []
        else:
            board.open(*cell)
            targets = [cell]
        for target in targets:
            opened |= flood(target, width, height, mines, flags | opened)
        won = opened == set(all_cells(width, height)) - mines
        assert board.outcome is (Outcome.LOST if opened & mines else Outcome.WON if won else Outcome.PLAYING)
        assert cells_in(board, CellState.OPEN) == opened
        assert cells_in(board, CellState.FLAGGED) == (mines if won else flags)
        assert board.mines_left == len(mines) - len(cells_in(board, CellState.FLAGGED))


def test_a_flood_leaves_flags_and_a_chord_on_a_zero_opens_what_they_hid():
    board = Board.from_mines(5, 5, {(4, 4)})
    board.toggle_flag(1, 1)
    board.open(0, 0)
    assert (board.open_status[1][1], board.mines_left) == (CellState.FLAGGED, 0)
    board.toggle_flag(1, 1)
    assert board.chord(0, 0) == [(1, 1)]
    assert board.outcome is Outcome.WON


def test_the_largest_board_with_one_mine_opens_in_one_click():
    board = Board.from_mines(255, 255, {(100, 100)})
    assert len(board.open(0, 0)) == 255 * 255 - 1
    assert board.outcome is Outcome.WON


def test_a_question_mark_protects_and_counts_nothing():
    board = Board.from_mines(*EXAMPLE)
    board.toggle_flag(0, 0, question_marks=True)
    board.toggle_flag(0, 0, question_marks=True)
    assert (board.open_status[0][0], board.mines_left) == (CellState.QUESTION, 2)
    assert board.open(0, 0) == [(0, 0)]


def test_flag_to_win_waits_for_the_last_flag():
    board = Board(3, 1, 1, flag_to_win=True)
    board.lay(frozenset({(2, 0)}))
    board.open(0, 0)
    assert board.outcome is Outcome.PLAYING
    board.toggle_flag(2, 0)
    assert board.outcome is Outcome.WON


def test_a_finished_board_ignores_moves():
    board = Board.from_mines(*EXAMPLE)
    board.open(1, 0)
    board.open(0, 2)
    board.toggle_flag(0, 0)
    assert (cells_in(board, CellState.OPEN), board.mines_left) == ({(1, 0)}, 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((0, 5, []), "0×5"),
        ((256, 5, []), "256×5"),
        ((2.5, 5, []), "whole"),
        ((3, 3, [(3, 0)]), r"\(3, 0\)"),
        ((3, 3, [(-1, 0)]), r"\(-1, 0\)"),
        ((1, 1, [(0, 0)]), "0 to 0"),
    ],
)
def test_impossible_boards_name_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Board.from_mines(*arguments)


@pytest.mark.parametrize("move", ["open", "chord", "toggle_flag"])
def test_moves_off_the_board_are_refused_rather_than_wrapped(move):
    with pytest.raises(ValueError, match="not on the 4×3 board"):
        getattr(Board.from_mines(*EXAMPLE), move)(-1, 0)


def test_the_position_shows_only_what_the_player_sees():
    board = Board.from_mines(*EXAMPLE)
    board.open(3, 0)
    board.open(0, 2)
    board.toggle_flag(1, 0)
    assert str(board.position()) == "4x3x2\nHF10\n1121\n001H\n"
    assert Position.parse("\ufeff4X3X2 \r\n\r\nhf10\r\n1121\r\n001?\r\nMSG: hello") == board.position()


def test_figures_of_the_example_board():
    board = Board.from_mines(*EXAMPLE)
    board.open(3, 0)
    board.open(0, 1)  # the border of an opening alone earns nothing
    figures = measure(board)
    assert (figures.bbbv, figures.solved_bbbv, figures.openings, figures.islands) == (3, 1, 2, 1)
    assert figures.speed is figures.efficiency is None


@given(layouts(16))
def test_3bv_is_the_fewest_clicks(layout):
    assert measure(Board.from_mines(*layout)).bbbv == fewest_clicks(*layout)


def test_a_board_and_its_position_answer_alike_and_give_no_mine_away():
    board = Board.from_mines(4, 3, [(1, 0), (3, 2)])
    board.open(3, 0)
    board.toggle_flag(1, 0)
    for shown in (board, board.position()):
        assert [[shown.number_at(x, y) for x in range(4)] for y in range(3)] == [
            [None, None, 1, 0],
            [None, None, 2, 1],
            [None] * 4,
        ]
        assert [shown.state_at(x, 0) for x in range(3)] == [
            CellState.CLOSED,
            CellState.FLAGGED,
            CellState.OPEN,
        ]
        assert (shown.state_at(3, 2), shown.mines_left) == (CellState.CLOSED, 1)
        for question in (shown.number_at, shown.state_at):
            with pytest.raises(ValueError, match="not on the 4×3 board"):
                question(-1, 0)
    board.open(3, 2)
    assert board.number_at(3, 2) is None
