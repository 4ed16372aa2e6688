import json

from tests.cli.commands import minesweeper, refusal
from tests.painter import Style, saved
from tests.ui.tour import with_blots

ROWS = ("HHHHH", "HHHHH", "11211", "00000", "00000")


def test_a_picture_is_solved_with_or_without_its_total(tmp_path):
    picture = saved(Style(1).paint(ROWS).picture)
    report = json.loads(minesweeper("solve", "-", "--json", stdin=picture)[1])
    assert (report["position"].split(), report["safe"]) == (["5x5x?", *ROWS], [[0, 1], [2, 1], [4, 1]])
    assert (report["mine_count"], report["probability"]) == (None, None)
    (tmp_path / "shot").write_bytes(picture)
    report = json.loads(minesweeper("solve", tmp_path / "shot", "--mines", 3, "--json")[1])
    assert report["probability"][0] == [0.2] * 5


def test_a_doubtful_picture_is_refused_with_the_place_of_the_doubt():
    shot = Style(1).paint(("0001HHHHH", "0002HHHHH", "0002HHHHH", "1122HHHHH", *("HHHHHHHHH",) * 5))
    assert "in doubt: (3,1)" in refusal("solve", "-", stdin=saved(with_blots(shot, "2")))
