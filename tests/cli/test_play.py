import sys

import pytest

from minesweeper import __version__
from tests.cli.commands import minesweeper, refusal


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--size 1x9", "2 to 255"),
        ("--size 9x300", "9x300"),
        ("--size nine", "as in 9x9"),
        ("--size 3x3 --mines 9", "1 to 8 mines"),
        ("--mines 0", "not 0"),
        ("--level extreme", "extreme"),
        ("--level easy --mines 3", "not allowed"),
        ("--frobnicate", "--frobnicate"),
    ],
)
def test_bad_arguments_get_one_line(arguments, cause):
    assert cause in refusal(*arguments.split())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_missing_display_gets_one_line():
    assert "no display" in refusal()


def test_the_version_needs_no_display():
    assert minesweeper("--version") == (0, f"minesweeper {__version__}\n", "")
