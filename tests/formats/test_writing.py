import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.cli.commands.inspect import describe
from minesweeper.core.grid import Layout
from minesweeper.core.replay import Replay
from minesweeper.formats.boards import link, mbf, mine
from minesweeper.formats.document import Document
from minesweeper.formats.reading import read_bytes, read_text
from minesweeper.formats.recording import Recording
from minesweeper.formats.replays import rawvf
from minesweeper.formats.writing import WRITERS, export
from tests.cli.commands import ROOT
from tests.formats.fixtures import HEX, LAYOUT, MBF, MINE, RAWVF
from tests.reference import all_cells, layouts, random_attempt

SAMPLES = ROOT.parent / "shared" / "replays"


def test_each_writer_gives_the_documented_bytes():
    board = Document(Layout.checked(*LAYOUT), (3, 0))
    assert (mbf.write(board), mbf.write_hex(board), mine.write(board)) == (MBF, HEX.encode(), MINE.encode())
    assert link.link_to(board).endswith("?b=43&m=808&s=3,0")


@given(layouts(14), st.sampled_from([".mbf", ".hex", ".mine", ".link"]))
def test_a_board_survives_a_round_trip(layout, suffix):
    start = min(set(all_cells(*layout[:2])) - layout[2])
    back = read_bytes(WRITERS[suffix](Document(Layout(*layout), start)))
    assert (back.layout, back.start) == (layout, start if suffix in (".mine", ".link") else None)


@pytest.mark.parametrize(
    "size", [(9, 100), (255, 255), (1, 1), (100, 9), (3, 200), (4, 4), (48, 48), (32, 10)]
)
@pytest.mark.parametrize("suffix", [".mbf", ".hex", ".mine", ".link"])
def test_awkward_sizes_survive_a_round_trip(size, suffix):
    cells = all_cells(*size)
    layout = Layout(*size, frozenset(random.Random(1).sample(cells, len(cells) * 9 // 10)))
    assert read_bytes(WRITERS[suffix](Document(layout))).layout == layout


@given(layouts(), st.integers(0, 10**6), st.booleans())
def test_a_game_reads_back_with_the_same_figures_and_board(layout, seed, flag_to_win):
    attempt = random_attempt(random.Random(seed), layout, flag_to_win=flag_to_win)
    replay = Replay.of(attempt)
    back = read_bytes(rawvf.write(Document(replay.layout, recording=Recording.of(replay)))).recording.replay()
    assert back.figures() == replay.figures()
    assert back.attempt().board.open_status == attempt.board.open_status


def test_a_left_click_chord_is_written_for_the_middle_button():
    document = read_text(RAWVF.replace("Board:", "SuperClick: on\nBoard:").replace("(2 47)", "(40 0)"))
    written = rawvf.write(document).decode()
    assert "SuperClick" not in written
    assert "1.550 mr 3 1" in written
    assert describe(read_text(written)) == describe(document)


def test_an_export_never_overwrites(tmp_path):
    wanted = tmp_path / "new folder" / "board.mbf"
    names = [export(Document(Layout.checked(*LAYOUT)), wanted).name for _ in range(3)]
    assert names == ["board.mbf", "board-2.mbf", "board-3.mbf"]


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the public sample replays are not beside this checkout")
def test_public_replays_match_independent_readers_before_and_after_conversion():
    samples = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
    assert samples
    for name, sample in samples.items():
        document = read_bytes((SAMPLES / name).read_bytes(), (SAMPLES / name).suffix)
        for version in (
            document,
            read_bytes(rawvf.write(document)),
            read_bytes((SAMPLES / name).read_bytes(), ".mbf"),
        ):
            facts = describe(version)
            assert {key: facts[key] for key in sample["expected"]} == sample["expected"], name


def test_a_position_keeps_the_mines_that_it_gives_away():
    text = b"4x3x3\nFHHH\nH1HH\nHHH?\n"
    assert mine.write(read_bytes(text)) == text


def test_an_undated_replay_stays_undated_through_evf():
    through_evf = read_bytes(WRITERS[".evf"](read_text(RAWVF)))
    assert b"Timestamp" not in WRITERS[".rawvf"](through_evf)
