import random

import pytest

from minesweeper.cli.commands.inspect import describe
from minesweeper.core.attempt import Origin
from minesweeper.core.grid import Layout
from minesweeper.core.moves import Action, Move
from minesweeper.core.replay import Replay
from minesweeper.core.setup import Mode
from minesweeper.formats import recording
from minesweeper.formats.document import Document
from minesweeper.formats.reading import read_bytes, read_text
from minesweeper.formats.recording import Recording
from minesweeper.formats.replays import evf_writer
from tests.formats.fixtures import PLAYED, RAWVF, avf, evf, rmv
from tests.reference import all_cells

CLICKED = PLAYED | {"right": 0, "chord": 0, "player": "Zoe"}


def as_evf(replay):
    return evf_writer.write(Document(replay.layout, recording=Recording.of(replay)))


@pytest.mark.parametrize("data", [*map(evf, range(4)), avf(), avf(lines=b"")])
def test_each_version_reads_with_no_extension(data):
    assert describe(read_bytes(data)) == CLICKED


def test_an_rmv_and_its_question_marks():
    pytest.importorskip("ms_toollib")
    assert describe(read_bytes(rmv())) == CLICKED
    assert read_bytes(rmv(marks=True)).recording.question_marks


@pytest.mark.parametrize(
    ("name", "code"), [("Иван Петров", "cp1251"), ("Müller", "cp1252"), ("王嘉宁", "gbk")]
)
def test_avf_names(name, code):
    assert describe(read_bytes(avf(name.encode(code))))["player"] == name


def test_avf_shift_clicks_and_question_marks():
    assert describe(read_bytes(avf(before_last=[(11, 2, 0), (5, 2, 0)])))["chord"] == 1
    three_right_clicks = [(9, 0, 0), (17, 0, 0)] * 3
    results = [
        describe(read_bytes(avf(marks=marks, before_last=three_right_clicks)))["result"]
        for marks in (True, False)
    ]
    assert results == ["won", "unfinished"]


def test_what_cannot_be_read_is_refused_by_name():
    ours = as_evf(read_text(RAWVF).recording.replay())
    for data, cause in [
        (evf(mode=12), "Flag Recursive"),
        (ours[:-3] + bytes([111, 0, 0, 0, 0, 0]) + ours[-3:], "type 111"),
        (b"\x11Minesweeper Clone\t2004-2007" + bytes(200), "Clone 2006 or 2007"),
    ]:
        with pytest.raises(ValueError, match=cause):
            read_bytes(data)


@pytest.mark.parametrize(
    ("mode", "facts", "summary", "number"),
    [
        (Mode.CLASSIC, {}, 0xE0, 0),
        (Mode.NO_GUESS, {}, 0xA0, 5),
        (Mode.NO_GUESS, {"assisted": True}, 0x80, 2),
        (Mode.OPENING, {"interrupted": True}, 0x80, 4),
        (Mode.CLASSIC, {"origin": Origin.REPEAT, "assisted": True}, 0x80, 1),
    ],
)
def test_evf_states_the_mode_and_any_help(mode, facts, summary, number):
    replay = read_text(RAWVF).recording.replay()
    data = as_evf(replay._replace(**{"setup": replay.setup.in_mode(mode), "origin": Origin.RANDOM} | facts))
    assert (data[1], int.from_bytes(data[8:10])) == (summary, number)


@pytest.mark.parametrize("seed", range(12))
def test_our_evf_reads_back_here_and_in_ms_toollib(seed):
    rng, cells = random.Random(seed), all_cells(8, 5)
    game = Replay.on(Layout(8, 5, frozenset(rng.sample(cells, 9))))._replace(player="Zoë")
    attempt, now = game.attempt(), 0
    while not attempt.finished:
        cell = rng.choice(cells)
        is_marked = cell in game.mines and (seed % 3 or attempt.opening_moves < 4)
        action = Action.MARK if is_marked else rng.choice([Action.OPEN, Action.OPEN, Action.CHORD])
        now += rng.choice([3, 300, 70_000]) * attempt.started
        attempt.apply(Move(action, cell, now))
    replay = game._replace(moves=tuple(attempt.moves), time=now)
    data, figures = as_evf(replay), replay.figures()
    assert read_bytes(data).recording.replay().figures()[:6] == figures[:6]
    video = pytest.importorskip("ms_toollib").EvfVideo(raw_data=data)
    video.parse()
    video.analyse()
    assert (video.rtime_ms, video.bbbv, video.is_completed) == (
        now,
        figures.bbbv,
        figures.outcome.value == "won",
    )
    assert video.player_identifier == "Zoë"


def test_a_rule_that_evf_lacks_is_refused():
    replay = read_text(RAWVF).recording.replay()
    with pytest.raises(ValueError, match="flag every mine"):
        as_evf(replay._replace(setup=replay.setup._replace(flag_to_win=True)))


def test_a_game_past_the_limit_is_written_with_fewer_movements(monkeypatch):
    replay = read_text(RAWVF).recording.replay()
    replay = replay._replace(trail=replay.trail[:1] * 50 + replay.trail)
    monkeypatch.setattr(recording, "MOST_EVENTS", 20)
    assert read_bytes(as_evf(replay)).recording.replay().moves == replay.moves
    with pytest.raises(ValueError, match="limit"):
        read_text(RAWVF.replace("0.30 mv", "0.30 mv (1 1)\n" * 20 + "0.30 mv"))
