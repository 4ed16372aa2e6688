import pytest

from minesweeper import Mode
from minesweeper.core.attempt import Attempt
from minesweeper.core.moves import Action, Move
from minesweeper.core.setup import Level, Setup
from tests.reference import FakeClock


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def attempt(clock):
    return Attempt(Setup(4, 3, 2, Mode.CLASSIC), clock, mines=frozenset({(1, 0), (3, 2)}))


def test_the_clock_runs_from_the_first_opening_to_the_last(attempt, clock):
    for action, cell in [
        (Action.FLAG, (1, 0)),
        (Action.OPEN, (3, 0)),
        (Action.OPEN, (0, 2)),
        (Action.OPEN, (0, 0)),
    ]:
        clock.now += 0.625
        attempt.play(Move(action, cell))
    clock.now += 2
    assert [move.time for move in attempt.moves] == [0, 0, 625, 1250]
    assert attempt.stopwatch.read() == 1250


def test_a_sleeping_computer_adds_no_time(attempt, clock):
    attempt.play(Move(Action.OPEN, (3, 0)))
    for gap in (1, 3600, 1):
        clock.now += gap
        attempt.stopwatch.read()
    assert (attempt.stopwatch.read(), attempt.stopwatch.interrupted) == (2000, True)


def test_the_presets_round_their_mines_down():
    table = [[level.mines(side, side) for level in Level] for side in (6, 9, 11)]
    assert table == [[3, 7, 10], [8, 16, 24], [12, 24, 36]]
