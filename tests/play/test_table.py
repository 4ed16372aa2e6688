import subprocess
import sys
import threading

import pytest

from minesweeper import Outcome
from minesweeper.core.moves import Action, Move
from minesweeper.formats.reading import open_document
from minesweeper.play import session
from minesweeper.play.events import Moved, News
from minesweeper.play.files.exporting import export_game
from minesweeper.play.session import Session, Standing
from minesweeper.play.unfinished import Unfinished
from minesweeper.storage import games, history
from minesweeper.storage.summary import summarise
from minesweeper.training.lessons import EXERCISES
from tests.cli.commands import ROOT
from tests.play.player import NOON, Player

EXAMPLE = (4, 3, {(1, 0), (3, 2)})
# Every safe cell is a number, so each takes a click.
STRIPES = (9, 3, {(x, 1) for x in range(9)})


def continued(player):
    Unfinished(player.table).resume(lambda _game: None)
    player.settle()
    return player


def test_a_game_with_a_hint_an_undo_a_save_and_a_resume_never_imports_pygame():
    done = subprocess.run(
        [sys.executable, "-m", "tests.play.whole_game"], cwd=ROOT, capture_output=True, text=True
    )
    assert (done.stdout.split(), done.stderr) == (["won", "True", "False", "False"], "")


def test_a_session_reports_what_happens(player):
    heard = []
    player.start(*EXAMPLE).listeners.append(heard.append)
    player.open((0, 0), (1, 1))
    player.game.undo()
    player.game.set_paused(True)
    player.open((3, 0))
    player.game.set_paused(False)
    player.open((1, 0))
    opening = [Moved(Move(Action.OPEN, cell), [cell]) for cell in [(0, 0), (1, 1), (1, 0)]]
    assert heard == [
        *opening[:2],
        News.JUMPED,
        News.CLOCK_STOPPED,
        News.CLOCK_STARTED,
        opening[2],
        News.ENDED,
    ]


def test_another_session_leaves_the_game_in_hand_alone(player):
    player.start(*EXAMPLE)
    player.open((3, 0))
    before = player.table.board.position()
    lesson = Session(player.table.worker, EXERCISES[0].attempt())
    lesson.play(Move(Action.OPEN, (4, 0)))
    player.settle()
    assert (lesson.board.outcome, player.table.board.position()) == (Outcome.LOST, before)
    assert player.table.store.read(summarise).listed == 0


def test_moves_made_while_the_mines_are_laid_are_played_in_order(player, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(session, "lay_mines", lambda *_, **__: release.wait(20) and frozenset(EXAMPLE[2]))
    game = player.table.new_game(player.table.setup(4, 3, 2))
    moves = [Move(Action.OPEN, (3, 0)), Move(Action.FLAG, (1, 0)), Move(Action.OPEN, (1, 0))]
    for move in moves:
        game.play(move)
    assert (game.is_laying, game.attempt.moves) == (True, [])
    release.set()
    player.settle()
    assert (game.attempt.moves, game.board.outcome) == (moves, Outcome.PLAYING)


@pytest.mark.parametrize(("gap", "time", "ranked"), [(5, 6000, True), (3600, 1000, False)])
def test_a_stall_counts_and_what_may_be_sleep_forfeits_the_record_even_after_a_resume(gap, time, ranked):
    first = Player()
    first.start(*EXAMPLE)
    first.open((3, 0))
    first.clock.now += gap
    first.game.tick()
    first.table.close()
    second = continued(Player())
    second.game.attend()
    second.open((0, 2), (0, 0))
    (stored,) = second.table.store.read(history.past_games)
    assert (stored.time, stored.ranked, second.game.standing is not None) == (time, ranked, ranked)


def test_a_game_that_another_window_took_over_claims_no_record(player):
    player.start(*EXAMPLE)
    player.open((3, 0))
    player.table.store.flush()
    continued(Player()).table.close()
    player.win()
    assert (player.game.standing, player.game.attempt.assisted, player.game.debrief.replay.assisted) == (
        None,
        True,
        True,
    )
    player.start(*EXAMPLE)
    player.win()
    assert player.game.standing == Standing(rank=1, wins=1, earlier_best=None)


def test_a_stored_and_an_exported_replay_hold_the_whole_game(player):
    player.table.new_game(player.table.setup(9, 9, 10))
    player.open((2, 6))
    player.game.coach.toggle_odds()
    player.win()
    replay = player.game.debrief.replay
    assert (replay.start, replay.setup.mode.value, replay.assisted, replay.date) == (
        (2, 6),
        "no-guess",
        True,
        NOON * 1000,
    )
    assert player.table.store.read(lambda connection: games.load(connection, 1)) == replay
    file = export_game(player.table, replay, ".rawvf")
    assert {"Mode: NG", "Assisted: On", "StartCell: 2,6"} <= set(file.read_text().splitlines())
    back = open_document(file).recording.replay()
    assert back._replace(trail=(), origin=replay.origin, player="") == replay


def test_a_new_game_begun_by_mistake_can_be_taken_back_without_a_trace(player):
    first = player.start(*STRIPES)
    player.open(*((x, 0) for x in range(5)))
    player.table.new_game(first.attempt.setup)  # pressed twice
    player.start(*EXAMPLE)
    player.open((3, 0))
    player.table.store.flush()
    player.table.take_back_new_game()
    assert player.game is first
    assert player.table.store.read(history.in_progress).moves == 5
    first.attend()
    player.win()
    summary = player.table.store.read(summarise)
    assert (summary.listed, summary.won, summary.streak, first.standing.is_record) == (1, 1, 1, True)


def test_only_a_game_well_under_way_is_set_aside_and_only_until_the_next_one_is(player):
    player.start(*STRIPES)
    player.open((0, 0))
    second = player.start(*STRIPES)
    assert player.table.set_aside is None
    player.open(*((x, 0) for x in range(5)))
    player.start(*STRIPES)
    player.open(*((x, 0) for x in range(4)))
    assert player.table.set_aside is second
    player.open((4, 0))
    assert player.table.set_aside is None


@pytest.mark.parametrize("opened", [[], [(0, 0)]])
def test_opening_the_same_mines_again_is_help_with_the_game_that_was_set_aside(player, opened):
    first = player.start(*STRIPES)
    player.open(*((x, 0) for x in range(5)))
    player.table.play_again(first)
    player.open(*opened)
    player.table.take_back_new_game()
    assert (player.game, first.attempt.assisted) == (first, bool(opened))


def test_a_window_that_was_taken_over_still_saves_its_result(player):
    player.start(*STRIPES)
    player.open((0, 0), (1, 0))
    player.table.store.flush()
    continued(Player()).table.close()
    player.game.undo()
    player.open((0, 1))
    assert player.table.store.read(history.past_games)[0].result == "lost"
