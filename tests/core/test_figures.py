import random

import pytest

from minesweeper.core.grid import Layout
from minesweeper.core.metrics import path_length
from minesweeper.core.moves import Action, Move, PointerSample
from minesweeper.core.replay import Replay
from minesweeper.core.zini import zini
from tests.reference import all_cells


def test_zini_of_a_ring_round_one_mine():
    # Open an edge cell, flag, and chord it. Two more chords open the other three.
    assert zini(Layout(3, 3, frozenset({(1, 1)}))) == 5
    assert zini(Layout(3, 3, frozenset({(0, 0)}))) == 1


def test_zini_agrees_with_ms_toollib():
    peer, rng, differences = pytest.importorskip("ms_toollib"), random.Random(1), []
    for _board in range(12):
        mines = frozenset(rng.sample(all_cells(9, 9), 10))
        rows = peer.cal_board_numbers([[-((x, y) in mines) for x in range(9)] for y in range(9)])
        differences.append(zini(Layout(9, 9, mines)) - peer.cal_zini(rows))
    # Both are the best of some greedy runs, and ours now and then finds a shorter way.
    assert set(differences) <= {0, -1, -2}
    assert differences.count(0) >= 8


def test_wasted_clicks_the_estimated_time_and_the_path():
    moves = [Move(Action.OPEN, (3, 0)), Move(Action.OPEN, (3, 0)), Move(Action.CHORD, (2, 0), 900)]
    figures = (
        Replay.on(Layout(4, 3, frozenset({(1, 0), (3, 2)})))._replace(moves=tuple(moves), time=900).figures()
    )
    assert (figures.wasted, figures.estimated_time) == (2, 2700)
    assert (
        path_length(
            [
                PointerSample(0, 900, 0),
                PointerSample(0, 0, 0),
                PointerSample(3, -9, 0),
                PointerSample(5, 48, 64),
            ],
            60,
            5,
        )
        == 5
    )


@pytest.mark.parametrize("seed", range(60))
def test_going_back_gives_the_board_that_fewer_moves_give(seed):
    rng, cells = random.Random(seed), all_cells(4, 4)
    game = Replay.on(Layout(4, 4, frozenset(rng.sample(cells, 2))), flag_to_win=seed % 3 == 0)
    attempt = game.attempt()
    for _move in range(120):
        attempt.apply(Move(rng.choice(list(Action)[:4]), rng.choice(cells)))
        if attempt.finished or rng.random() < 0.1:
            attempt.rewind(rng.randrange(len(attempt.moves)))
            fresh = game._replace(moves=tuple(attempt.moves)).attempt()
            assert vars(attempt.board) == vars(fresh.board)
            assert (attempt.opening_moves, attempt.last_cell) == (fresh.opening_moves, fresh.last_cell)
