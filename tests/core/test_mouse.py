import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper import Board
from minesweeper.core.mouse import Mouse, Signal
from minesweeper.core.moves import Action

NUMBER, COVERED = (2, 0), (0, 0)


def mouse(**options):
    board = Board.from_mines(4, 3, {(1, 0), (3, 2)})
    board.open(3, 0)
    return Mouse(board, **options)


def actions(machine, codes, cell):
    moves = [machine.feed(Signal(code), cell) for code in codes.split()]
    return [move.action for move in moves if move]


@pytest.mark.parametrize(
    "codes", ["lc rc lr rr", "lc rc rr lr", "rc lc lr rr", "rc lc rr lr", "mc mr", "sc lr"]
)
def test_every_way_to_chord_chords_once_and_leaves_nothing_pressed(codes):
    machine = mouse()
    assert actions(machine, codes, NUMBER) == [Action.CHORD]
    assert machine.depressed(NUMBER) == []


def test_the_release_opens_the_cell_under_the_pointer():
    machine = mouse()
    assert machine.feed(Signal.LEFT_DOWN, COVERED) is None
    assert machine.depressed((0, 1)) == [(0, 1)]
    assert machine.feed(Signal.LEFT_UP, (0, 1))[:2] == (Action.OPEN, (0, 1))


def test_the_one_and_a_half_click_is_a_flag_and_a_chord():
    machine = mouse()
    assert actions(machine, "rc", (1, 0)) == [Action.FLAG]
    assert actions(machine, "mv lc lr rr", NUMBER) == [Action.CHORD]


def test_a_right_click_on_a_number_counts_but_marks_nothing():
    machine = mouse()
    machine.feed(Signal.RIGHT_DOWN, NUMBER)
    assert machine.feed(Signal.RIGHT_UP, COVERED)[:2] == (Action.FLAG, None)


def test_click_to_chord_is_an_option():
    assert actions(mouse(click_to_chord=True), "lc lr", NUMBER) == [Action.CHORD]
    assert actions(mouse(click_to_chord=False), "lc lr", NUMBER) == [Action.OPEN]


@given(st.lists(st.tuples(st.sampled_from("lrm"), st.sampled_from([NUMBER, COVERED, None])), max_size=30))
def test_any_button_sequence_makes_no_more_moves_than_presses_and_ends_released(steps):
    machine, held, presses, moves = mouse(), set(), 0, 0
    for button, cell in steps:
        presses += button not in held
        moves += len(actions(machine, button + ("r" if button in held else "c"), cell))
        held ^= {button}
        assert moves <= presses
    for button in sorted(held):
        machine.feed(Signal(button + "r"), None)
    assert machine.depressed(COVERED) == []
    assert actions(machine, "lc lr", COVERED) == [Action.OPEN]
