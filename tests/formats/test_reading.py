import codecs
import random

import pytest

from minesweeper.cli.commands.inspect import describe
from minesweeper.core.errors import MinesweeperError
from minesweeper.formats.boards import tatham
from minesweeper.formats.reading import read_bytes, read_text
from minesweeper.formats.replays.codes import plain_codes
from tests.formats.fixtures import LAYOUT, MBF, MINE, PLAYED, RAWVF, TEXTS, avf, evf, rmv

SAVED_AS = {
    "clean": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "windows code page": lambda text: text.encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "loose lines": lambda text: ("\n" + text.replace("\n", " \t\r\r\n\n")).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "capitals": lambda text: text.upper().replace("ZOË", "Zoë").encode(),
}


@pytest.mark.parametrize("how", SAVED_AS)
@pytest.mark.parametrize("kind", TEXTS)
@pytest.mark.parametrize("suffix", ["", ".MBF", ".avf", ".mine"])
def test_text_reads_the_same_however_it_was_saved_and_named(kind, how, suffix):
    title = "Try this one:\n" * (how == "utf-16 unmarked")  # a few characters do not show the byte order
    document = read_bytes(SAVED_AS[how](title + TEXTS[kind]), suffix)
    assert document.layout == LAYOUT
    assert document.start == ((3, 0) if kind in ("mine", "tatham") else None)
    if kind == "rawvf":
        assert describe(document) == PLAYED | {"player": "Zoë"}


@pytest.mark.parametrize("suffix", ["", ".ABF", ".txt", ".evf"])
def test_binary_files_are_known_by_their_content(suffix):
    assert read_bytes(MBF, suffix).layout == LAYOUT
    assert describe(read_bytes(evf(), suffix)) == PLAYED | {"right": 0, "chord": 0, "player": "Zoe"}


@pytest.mark.parametrize(
    "text",
    [
        "Try this (https://x.org/?b=43&m=808), it's hard!",
        "<a href='?m=808&amp;b=43'>",
        "看这个?b=43&m=808很难",
        "id 4x3n2:u401.",
        "?b=43&m=808 and https://y.org/watch?b=2&c=3",
        "4x3x2\n?b=43&m=808",
        MINE + "Width: 4",
        "mines.html#4x3n2%3A3%2C0%2Cu401",
        "```\n" + MINE + "```",
        "> ?b=43&m=8\n> 08&s=3\n> ,0\n> thanks",
        "7,?b=43&m=808,3,5",
        "7,4x3n2:u401,5",
        "4\u04453\u04452\n. ? . 0\n.\t.\t.\t.\n. . . ?\nMSG: good luck",
        '4x3x2,,,\nH,?,H,0\n,,,\nH;H;H;H\n"H","H","H","?"',
        "My best board\n\n04 03 00 02\n01 00 03 02",
    ],
)
def test_a_board_is_found_within_other_text(text):
    assert read_text(text).layout == LAYOUT


@pytest.mark.parametrize("after", ["\n2 of us failed", "\n1. Open it", "\n\n2"])
def test_the_text_after_a_link_is_not_taken_for_its_end(after):
    assert read_text("?b=1616&m=g&s=4,1" + after).start == (4, 1)


def test_links_with_standard_and_padded_sizes_and_missing_digits():
    assert read_text("?b=3&m=g&").layout == (30, 16, {(0, 0)})
    assert read_text("?m=&b=3008").layout == (30, 8, set())
    assert read_text("?b=910&m=01&s=5,5").layout == (9, 10, {(0, 1)})


def test_a_masked_game_id():
    assert tatham.unmask("07fa650", 28) == "1234567"
    assert read_text("7x4:m07fa650").layout == read_text("7x4:u1234567").layout


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("王嘉宁", "gbk"),
        ("张三 Zhang", "gbk"),
        ("Иван Петров", "cp1251"),
        ("Müller", "cp1252"),
        ("Paweł", "cp1250"),
    ],
)
def test_names_in_old_encodings(name, code):
    assert read_bytes(RAWVF.replace("Zoë", name).encode(code)).recording.game.player == name


def test_a_name_cannot_steer_a_terminal():
    assert read_text(RAWVF.replace("Zoë", "a\x1b[2J\x9b\u202eb")).recording.game.player == "a?[2J??b"


def test_no_name_makes_a_replay_unreadable():
    assert read_bytes(RAWVF.replace("Zoë", "A\0\0").encode()).recording.game.player == "A"


def test_rawvf_options():
    large = RAWVF.replace("Mines: 2", "SquareSize: 64").split("Events:")[0] + "0 lc (255 63)\n0 lr (255 63)\n"
    assert read_text(large.replace("Board:\n", "")).recording.replay().moves[0].cell == (3, 0)
    chording = RAWVF.replace("Board:", "SuperClick: on\nBoard:").replace("(2 47)", "(40 0)")
    assert describe(read_text(chording))["chord"] == 2
    assert describe(read_text(RAWVF + "Description: another\nWidth: 9\nBoard:\n")) == PLAYED | {
        "player": "Zoë"
    }
    off_board = RAWVF.replace("(0 0)", "(-1 0)")
    assert describe(read_text(off_board))["result"] == "unfinished"


def test_a_position_is_only_playable_when_its_mines_add_up_and_fit():
    assert read_text("4x3x2\nHF10\n1121\n001?").layout == LAYOUT
    assert read_text("4x3x2\nHF10\n1121\n001H").layout is None
    assert read_text("4x3x2\nFH10\n1121\n001F").layout is None


def test_the_codes_of_binary_replays_become_plain_clicks():
    held = set()
    codes = [plain for code in ("pf", "r", "cc", "l", "r", "cc") for plain in plain_codes(code, held)]
    assert codes == ["rc", "rr", "rc", "lc", "lr", "rr", "lc", "rc"]


BROKEN = [
    (" \n", "empty"),
    ("hello", "not a board"),
    ("04 03 00 02 01 00 03", "cut short"),
    ("04 03 00 02 01 00 01 00", "count is 2, but the board holds 1"),
    ("04 03 00 01 04 00", r"\(4, 0\) is not on"),
    ("00 03 00 00", "0×3"),
    ("300x2x1\n", "300×2"),
    ("4x3x2\nHHHH\nHH", "Row 2 has length 2"),
    ("4x3x2\nHHHH\n", "row 2 of 3 is missing"),
    ("2x1x1\nH9", "'9'"),
    ("3x1x1\nM0H", "does not match"),
    ("?b=43&m=80z", "0 to 9 and a to v"),
    ("?b=43&m=809", "beyond the last cell"),
    ("?b=300300&m=0", "300×300"),
    ("?b=43&m=808&s=1,0", "holds a mine"),
    ("?b=43&m=808 or ?b=43&m=800", "several different boards"),
    ("9x9n10:r10,u,abc", "random seed"),
    ("4x3n2:u40", "cut short"),
    ("4x3n3:u401", "count is 3"),
    (RAWVF[:40], "no board"),
    (RAWVF.split("Events")[0], "no mouse events"),
    (RAWVF[:-14], "2.50 lr .. is cut short"),
    (RAWVF.replace("Mines: 2", "Mines: 3"), "count is 3"),
    (RAWVF.replace("Height: 3", "Height: 2"), "more rows"),
    (RAWVF.replace("Height: 3", "Height: 4"), "row 4 of 4"),
    (RAWVF.replace("Width: 4", "Width: four"), "Width"),
    (RAWVF.replace("Mines: 2", "SquareSize: 0"), "SquareSize"),
    (RAWVF.replace("Mines: 2", "NonoMouse: On"), "NonoMouse"),
    (RAWVF.replace("0.35 rc", "nan rc"), "nan rc"),
    (RAWVF.replace("2.40", "9999999999"), "11 days"),
    ("?b=43&m=80", "cut short"),
    ("?b=43&m=808&s=3", "cut short"),
    ("3x2x1\nHHH\nHHH\n1HH", "header 3x2x1"),
    (MINE + "\n" + MINE.replace("H?H0", "?HH0"), "several different boards"),
    (RAWVF.replace("-0.20", "-999999").replace("2.40", "999999"), "11 days"),
    (RAWVF.replace("1.55 lr", "1.55 lrr"), "lrr"),
    (RAWVF.replace("\n1.55", " 1.55"), "1.50 lc"),
    ("4x1x1\nMHHM", "count is 1, but the board holds 2"),
    ("4x1x2\nM0HH", "The 0 at"),
    (RAWVF + "Board:\n", "mines move"),
]


@pytest.mark.parametrize(("text", "cause"), BROKEN, ids=[cause for _, cause in BROKEN])
def test_broken_input_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_bytes(text.encode())


@pytest.mark.parametrize("suffix", [".avf", ".rmv", ".mvf", ".evf"])
def test_a_binary_replay_that_aborts_the_library_is_one_error(suffix, tmp_path, monkeypatch):
    pytest.importorskip("ms_toollib")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match=f"{suffix[1:].upper()} replay is cut short"):
        read_bytes(b"\x07" + evf()[1:30], suffix)
    assert not list(tmp_path.iterdir())


def test_without_the_library_the_message_says_what_is_missing(tmp_path, monkeypatch):
    (tmp_path / "ms_toollib.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(ValueError, match="need the ms-toollib package"):
        read_bytes(rmv())


@pytest.mark.parametrize("kind", [*TEXTS, "mbf", "evf", "avf"])
def test_a_mutated_file_is_read_or_refused_in_one_line(kind):
    rng, refused = random.Random(kind), 0
    original = {"mbf": MBF, "evf": evf(), "avf": avf()}.get(kind) or TEXTS[kind].encode()
    for _ in range(300):
        data = bytearray(original)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.choice([0, 1, 1, 9])] = rng.choice(
                [b"", rng.randbytes(1), b"9", b"-", b"\n", b"99999"]
            )
        try:
            assert describe(read_bytes(bytes(data), f".{kind}"))["width"] > 0
        except MinesweeperError as error:
            refused += 1
            assert str(error).isprintable()
    assert refused


def test_a_text_that_happens_to_be_as_long_as_an_mbf_would_be_is_still_text():
    data = RAWVF.encode()
    padded = data.ljust(4 + 2 * int.from_bytes(data[2:4]), b"\n")
    assert describe(read_bytes(padded)) == describe(read_bytes(data))
