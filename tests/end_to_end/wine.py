"""The Windows executable under Wine, with real events. `.ci/wine` runs this, and names the program."""

import json
import os
import subprocess
from pathlib import Path

from minesweeper import Mode, lay_mines
from minesweeper.ui.kit.theme import load_theme
from tests.end_to_end.desktop import eventually
from tests.reference import all_cells
from tests.ui.driver import Driver

THEME = load_theme("dark")


def test_a_game_is_won_with_real_events_and_stored(desktop, data_dir):
    program = Path(os.environ["WINE_PROGRAM"])
    environment = desktop.env | {"MINESWEEPER_DATA_DIR": f"Z:{data_dir}"}
    options = ["--size", "6x6", "--level", "normal", "--mode", "opening", "--seed", "3"]
    quiet = {"stdin": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": environment}

    def games_won():
        command = ["wine", program.with_name("minesweeper-console.exe"), "stats", "--json"]
        return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True, **quiet).stdout)["won"]

    with subprocess.Popen(["wine", program, *options], stdout=subprocess.DEVNULL, **quiet):
        try:
            window = eventually(lambda: desktop.box_of_window("Minesweeper · 6×6 · 7"), "the window")
            eventually(
                lambda: desktop.colour((window.x + 3, window.y + 3)) == THEME.background, "the first frame"
            )
            twin = Driver(window.size)
            twin.start(6, 6, {(0, 0)})
            mines = lay_mines(6, 6, 7, start=(3, 3), mode=Mode.OPENING, seed=3)
            for cell in [(3, 3), (3, 3), *(cell for cell in all_cells(6, 6) if cell not in mines)]:
                desktop.click(twin.scene.view.viewport.box_of(cell).move(window.topleft).center)
            assert eventually(games_won, "the win") == 1
            box = twin.scene.view.viewport.box_of(min(mines)).move(window.topleft)
            cloth = (box.x + box.w * 6 // 10, box.y + box.h * 38 // 100)
            eventually(lambda: desktop.colour(cloth) == THEME.flag, "the flags of the win")
        finally:
            subprocess.run(["wineserver", "--kill"], env=environment, check=False)  # only this prefix's


def test_a_file_in_an_old_encoding_is_read():
    program = Path(os.environ["WINE_PROGRAM"]).with_name("minesweeper-console.exe")
    text = "Позиция из старой программы, сохранённая в кодировке Windows\r\n3x1x1\r\n0HH\r\n".encode("cp1251")
    done = subprocess.run(
        ["wine", program, "solve", "-", "--json"], input=text, capture_output=True, check=True
    )
    assert json.loads(done.stdout)["safe"] == [[1, 0]]
