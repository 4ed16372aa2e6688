import pytest

from minesweeper import Mode, lay_mines
from tests.end_to_end.desktop import eventually
from tests.reference import all_cells
from tests.ui.driver import Driver

LEVELS = {"easy": 10, "normal": 20, "hard": 30}
RED, TILE = "#FF6B79", "#46589A"


def cell_pixels(side):
    """For each cell, a pixel near its corner, where no number or icon is drawn."""
    twin = Driver()
    twin.start(side, side, {(0, 0)})
    boxes = {cell: twin.scene.view.viewport.box_of(cell) for cell in all_cells(side, side)}
    return {cell: (box.x + box.w // 5, box.y + box.h // 9) for cell, box in boxes.items()}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("side", [6, 9, 11])
def test_a_win_and_a_loss_with_real_events(desktop, side, level):
    count, start = side * side * LEVELS[level] // 100, (side // 2, side // 2)
    mines = lay_mines(side, side, count, start=start, mode=Mode.OPENING, seed=3)
    pixels = cell_pixels(side)
    mine = pixels[min(mines)]
    desktop.launch("--size", f"{side}x{side}", "--level", level, "--mode", "opening", "--seed", 3)
    desktop.xdotool("key", "space")
    desktop.click(*(pixel for cell, pixel in pixels.items() if cell not in mines))
    # The win flags the mines, and only then does the flag's red appear on one.
    size = pixels[1, 0][0] - pixels[0, 0][0]
    cloth = (mine[0] + size * 2 // 5, mine[1] + size * 27 // 100)
    eventually(lambda: desktop.colour(cloth) == "#FF5D6C", "the win")

    desktop.xdotool("key", "r")
    eventually(lambda: desktop.colour(cloth) == TILE, "the same board again")
    desktop.click(mine)
    eventually(lambda: desktop.colour(mine) == RED, "the loss")
    assert desktop.quit() == (0, "")


def test_the_menus_lead_to_a_game_by_mouse_and_key(desktop):
    desktop.launch()
    desktop.click((730, 320))
    desktop.xdotool("key", "3")
    eventually(lambda: desktop.title() == "Minesweeper · 11×11 · 36", "the game's title")
    desktop.xdotool("key", "Escape")
    eventually(lambda: desktop.title() == "Minesweeper", "the menu")
    assert desktop.quit() == (0, "")


def test_a_ctrl_click_flags_however_quick_it_is(desktop):
    desktop.launch("--size", "6x6")
    pixels = cell_pixels(6)
    (x, y), size = pixels[0, 0], pixels[1, 0][0] - pixels[0, 0][0]
    desktop.xdotool(
        "mousemove",
        x,
        y,
        "keydown",
        "--delay",
        0,
        "ctrl",
        "mousedown",
        1,
        "mouseup",
        1,
        "keyup",
        "--delay",
        0,
        "ctrl",
    )
    eventually(lambda: desktop.colour((x + size * 2 // 5, y + size * 27 // 100)) == "#FF5D6C", "the flag")


def test_a_window_that_was_covered_is_painted_again(desktop):
    desktop.launch()
    before = desktop.colour((480, 300))
    window = desktop.xdotool("getwindowfocus").strip()
    desktop.xdotool("windowunmap", "--sync", window)
    eventually(lambda: desktop.colour((480, 300)) != before, "the window to go")
    desktop.xdotool("windowmap", "--sync", window)
    eventually(lambda: desktop.colour((480, 300)) == before, "the window to come back")
