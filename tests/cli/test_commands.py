import json
import subprocess
import sys

import pytest

from minesweeper import lay_mines
from minesweeper.cli.commands.bot import wilson_interval
from minesweeper.cli.main import main
from tests.cli.commands import ROOT, minesweeper, refusal
from tests.formats.fixtures import FIGURES, MBF, PLAYED, RAWVF
from tests.reference import around

WALL = b"5x2x2\nHHHHH\n11111\n"


def output(*arguments, **options):
    status, printed, errors = minesweeper(*arguments, **options)
    assert (status, errors) == (0, "")
    return printed


def test_generate_gives_what_lay_mines_gives():
    lines = output(
        "generate", "--size", "9x9", "--mines", 24, "--start", "0,8", "--seed", 5, "--count", 2, "--json"
    )
    layouts = [set(map(tuple, json.loads(line)["mines"])) for line in lines.splitlines()]
    assert layouts == [lay_mines(9, 9, 24, start=(0, 8), seed=seed) for seed in (5, 6)]


def test_generate_and_daily_give_boards_of_a_depth_whose_turns_inspect_counts():
    text = output("generate", "--size", "9x9", "--mines", 16, "--depth", "gentle", "--seed", 1)
    turns = json.loads(output("inspect", "-", "--json", stdin=text.encode()))["turns"]
    assert (turns["one"] > 0, turns["two"], turns["more"], turns["total"]) == (True, 0, 0, 0)
    monday = json.loads(output("daily", "--date", "2026-12-21", "--json"))
    assert [monday[key] for key in ("date", "depth", "width", "mine_count")] == ["2026-12-21", "gentle", 6, 7]
    assert "2026-12-31" in refusal("daily", "--date", "21.12.2026")
    assert "needs --mode no-guess" in refusal("--depth", "deep", "--mode", "classic")


def test_generated_text_and_files_can_be_read_back(tmp_path):
    text = output("generate", "--size", "6x5", "--level", "hard")
    assert json.loads(output("inspect", "-", "--json", stdin=text.encode()))["start"] == [3, 2]
    output("generate", "--size", "6x5", "--mines", 4, "--count", 2, "-o", tmp_path / "a.mbf")
    assert sorted((file.name, file.stat().st_size) for file in tmp_path.iterdir()) == [
        ("a-1.mbf", 12),
        ("a-2.mbf", 12),
    ]


def test_solve_prints_the_odds_and_the_proof_beside_a_drawing():
    text = output("solve", "-", stdin=WALL)
    assert "Safe cells: (2,0)" in text
    assert "50%  50%   0%  50%  50%" in text
    assert "  0   :   :   +   ." in text
    assert "1-1 pattern" in " ".join(text.split())
    report = json.loads(output("solve", "-", "--json", stdin=WALL))
    assert (report["probability"], report["exact"]) == ([[0.5, 0.5, 0, 0.5, 0.5], [None] * 5], True)
    assert report["steps"][0]["clues"] == [[0, 1], [1, 1]]


def test_solve_gives_no_odds_without_a_mine_total():
    told = output("solve", "-", stdin=b"3x1x?\nH1H")
    assert ("total is unknown" in told, "%" in told) == (True, False)


def test_solve_explains_a_chosen_cell():
    assert "This cell is safe" in output("solve", "-", "--cell", "2,0", stdin=WALL)
    assert "This cannot be known yet" in output("solve", "-", "--cell", "0,0", stdin=WALL)
    report = json.loads(output("solve", "-", "--cell", "0,0", "--json", stdin=WALL))
    assert (report["steps"], report["examples"]) == ([], [[[0, 0], [3, 0]], [[1, 0], [4, 0]]])
    (step,) = json.loads(output("solve", "-", "--cell", "2,0", "--json", stdin=WALL))["steps"]
    assert (step["kind"], step["supposes"], step["safe"]) == ("two", False, [[2, 0]])
    assert "already open" in refusal("solve", "-", "--cell", "0,1", stdin=WALL)


def test_review_judges_each_opening_after_the_first():
    report = json.loads(output("review", "-", "--json", stdin=RAWVF.encode()))
    assert report["moves"] == [
        {"cell": [0, 2], "time": 1.55, "verdict": "proved", "kind": "total", "risk": 0.0},
        {"cell": [0, 0], "time": 2.5, "verdict": "proved", "kind": "one", "risk": 0.0},
    ]
    assert "proved: 2" in output("review", "-", stdin=RAWVF.encode())
    assert "only a replay" in refusal("review", "-", stdin=WALL)


def test_train_prints_the_same_drills_for_a_seed():
    command = ("train", "--technique", "1-2-1", "--count", 2, "--seed", 3, "--json")
    drills = [json.loads(line) for line in output(*command).splitlines()]
    assert [list(drill) for drill in drills] == [["technique", "position", "safe", "mines"]] * 2
    assert output(*command).splitlines() == list(map(json.dumps, drills))
    assert "--json" in refusal("train", "--count", 2)


def test_the_bot_wins_every_no_guess_board_whatever_the_jobs():
    board = ("bot", "--size", "6x6", "--mines", 10, "--games", 30, "--seed", 1, "--json")
    assert json.loads(output(*board, "--mode", "no-guess"))["won"] == 30
    assert output(*board, "--jobs", 2) == output(*board)


def test_the_interval_matches_a_published_value():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe, 1998


def test_inspect_and_convert_with_awkward_paths(tmp_path):
    source, copy, board = (tmp_path / name for name in ("моя игра 扫雷", "a copy.RAWVF", "board.mbf"))
    source.write_bytes(RAWVF.encode())
    output("convert", source, copy)
    assert json.loads(output("inspect", copy, "--json")) == PLAYED | {"player": "Zoë"}
    assert "Zoë" in output("inspect", copy, PYTHONIOENCODING="ascii")
    output("convert", "?b=43&m=808", board)
    assert json.loads(output("inspect", board, "--json")) == FIGURES
    assert "--force" in refusal("convert", copy, board)
    output("convert", copy, board, "--force")
    assert board.read_bytes() == MBF


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ("generate --size 3x3 --mines 5", b"", "in a corner"),
        ("generate --size 9x9 --mines 5 --start 9,0", b"", "(9, 0)"),
        ("generate --size 9x9", b"", "--mines"),
        ("generate --size 9x9 --mines 5 --count 2 -o .", b"", "must end in"),
        ("bot --size 9x9 --mines 5 --games 0", b"", "--games"),
        ("solve -", b"2x1x1\n2H", "The 2 at (0, 0)"),
        ("solve -", b"", "empty"),
        ("solve -", MBF, "Only a position or"),
        ("inspect -", b"2x1x1\n0H", "total of 1"),
        ("inspect missing\x1b.avf", b"", "missing?.avf"),
        ("inspect .", b"", "Cannot read"),
        pytest.param("inspect -", b"0" * (32 * 2**20 + 1), "16 MB", id="too large"),
        ("open -", b"nonsense", "not a board"),
        ("convert - out.avf", MBF, "must end in"),
        ("convert - out.rawvf", MBF, "no moves"),
        ("convert - out.mbf", WALL, "does not say where"),
        ("convert - missing/out.mbf", MBF, "Cannot save"),
        ("frobnicate", b"", "frobnicate"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_no_file(arguments, stdin, cause, tmp_path):
    assert cause in refusal(*arguments.split(), stdin=stdin, cwd=tmp_path)
    assert not list(tmp_path.iterdir())


def test_neither_the_api_nor_a_command_without_a_window_imports_pygame():
    script = """
import importlib, sys
from minesweeper import *
from minesweeper.cli.catalogue import COMMANDS
for command in [*COMMANDS, "play"]:
    importlib.import_module(f"minesweeper.cli.commands.{command}")
sys.exit("pygame" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_named_levels_a_cyrillic_size_and_hex_as_an_argument():
    expert = json.loads(output("generate", "--level", "Expert", "--json"))
    assert (expert["width"], expert["height"], expert["mine_count"]) == (30, 16, 99)
    assert "leave out --size" in refusal("generate", "--level", "expert", "--size", "9x9")
    assert output("generate", "--size", "5\u04454", "--mines", "2").startswith("5x4x2")
    assert json.loads(output("inspect", "04 03 00 02 01 00 03 02", "--json")) == FIGURES


def test_a_file_alone_is_opened_and_a_closed_output_is_no_error(monkeypatch):
    assert "Cannot read nowhere.mine" in refusal("nowhere.mine")
    monkeypatch.setattr("sys.stdout", None)
    assert main(["stats", "--csv"]) == 0


def test_a_huge_hard_board_whose_first_deal_gets_stuck():
    arguments = ["--size", "255x255", "--level", "hard", "--start", "0,0", "--seed", "2", "--json"]
    assert len(json.loads(output("generate", *arguments))["mines"]) == 19507


def test_puzzles_are_printed_with_no_mine_in_their_text():
    lines = output("puzzle", "--grade", "2", "--seed", "9", "--count", "2", "--json").splitlines()
    for seed, puzzle in enumerate(map(json.loads, lines), 9):
        header, *rows = puzzle["position"].split()
        mines = set(map(tuple, puzzle["mines"]))
        assert (puzzle["grade"], puzzle["seed"], header) == (2, seed, f"7x7x{len(mines)}")
        for y, row in enumerate(rows):
            assert all(seen in ("H", str(len(around((x, y), 7, 7) & mines))) for x, seen in enumerate(row))
    assert len(lines) == 2
    assert "number from 0" in refusal("puzzle", "--grade", "2", "--seed", "-1")
