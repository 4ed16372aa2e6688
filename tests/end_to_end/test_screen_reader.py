import os
import re

import pytest

from tests.end_to_end.desktop import eventually
from tests.end_to_end.screen_reader import ACCESSIBLE, Client, is_available

STATE_ENABLED, ROLE_PUSH_BUTTON = 8, 43  # as AT-SPI numbers them
PLACE = r"row (\d+), column (\d+)"


@pytest.fixture
def reader(desktop):
    if not is_available():
        (pytest.fail if os.environ.get("MINESWEEPER_REQUIRE_XVFB") else pytest.skip)("needs at-spi2-core")
    pytest.importorskip("accesskit")
    client = Client(desktop)
    desktop.launch()
    try:
        eventually(lambda: "Choose a board" in client.tree(), "the tree")
        yield client
    finally:
        client.close()


def hear(reader, pattern):
    return eventually(lambda: re.search(pattern, reader.next_announcement()), pattern)


def test_a_game_is_won_by_keys_and_ear(desktop, reader):
    desktop.xdotool("key", "2")
    hear(reader, "choose a level")
    desktop.xdotool("key", "2")
    eventually(lambda: reader.focus() == "covered, row 5, column 5", "the board")
    desktop.xdotool("key", "space")
    while hear(reader, "Opened|YOU WIN|NEW RECORD")[0] == "Opened":
        safe = None
        while not safe:
            desktop.xdotool("key", "h")
            safe = re.search(f"ticked, safe: {PLACE}", hear(reader, "^(?!Thinking…$).+")[0])
        here = re.search(PLACE, reader.focus())
        down, right = (int(safe[axis]) - int(here[axis]) for axis in (1, 2))
        desktop.xdotool(
            "key", *["Down"] * down, *["Up"] * -down, *["Right"] * right, *["Left"] * -right, "space"
        )
    assert "Review" in reader.tree()


def test_a_reader_can_focus_and_click(reader):
    reader.call(reader.tree()["Statistics"], "org.a11y.atspi.Component", "GrabFocus")
    eventually(lambda: reader.focus() == "Statistics", "the focus")
    reader.call(reader.tree()["Settings"], "org.a11y.atspi.Action", "DoAction", "i", (0,))
    hear(reader, "Settings")
    assert "Theme: Dark" in reader.tree()


def test_keys_disabled_buttons_and_bounds_are_told_truly(desktop, reader):
    def is_enabled(name):
        return bool(reader.call(reader.tree()[name], ACCESSIBLE, "GetState")[0] >> STATE_ENABLED & 1)

    def width_of(name):
        return reader.call(reader.tree()[name], "org.a11y.atspi.Component", "GetExtents", "u", (1,))[2]

    desktop.xdotool("key", "1", "1")
    eventually(lambda: "Undo" in reader.tree(), "the game")
    undo = reader.tree()["Undo"]
    assert (is_enabled("New game"), is_enabled("Undo")) == (True, False)
    assert reader.call(undo, ACCESSIBLE, "GetRole") == ROLE_PUSH_BUTTON
    assert reader.name(undo, "Description") == "Key: U."
    before = width_of("Undo")
    desktop.xdotool("getwindowfocus", "windowsize", 864, 576)  # nine tenths, so the layout stays the same
    eventually(lambda: abs(width_of("Undo") - 0.9 * before) <= 2, "the new bounds")
