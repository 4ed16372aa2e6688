"""Start-up, input latency, panning, idle load and memory, in a real window. Linux only.

xvfb-run -s "-screen 0 1920x1080x24" python tools/benchmarks/window.py
"""

import compileall
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import pygame
from report import finish, milliseconds, percentile, report

import minesweeper
from minesweeper import CellState, Mode, Outcome
from minesweeper.core.moves import Action, Move
from minesweeper.core.setup import PRESET_SIDES, Level, Setup
from minesweeper.play.table import Table
from minesweeper.storage.database import Database
from minesweeper.ui.app import App, start_video
from minesweeper.ui.context import Context
from minesweeper.ui.destinations import Play
from minesweeper.ui.scenes.game.game import Game

# The bare window gets the same fast path to the screen as the game.
BARE = """
import os, pygame
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
pygame.display.init()
window = pygame.Window("bare", (960, 640))
window.get_surface().fill("black")
window.flip()
os._exit(0)
"""
FIRST_FRAME = """
import os
from minesweeper.ui.app import App
from minesweeper.cli.main import main
draw = App.draw
App.draw = lambda app: (draw(app), os._exit(0))
main([])
"""


def time_script(script: str, **environment: str) -> float:
    command = [sys.executable, "-c", script]
    return milliseconds(
        subprocess.run, command, env=os.environ | environment, check=True, capture_output=True
    )


def start_up() -> None:
    compileall.compile_dir(Path(minesweeper.__file__).parent, quiet=1)  # as installing does
    # As for a player who has played before: the usual data folder has to be found, and holds a database.
    usual = {"MINESWEEPER_DATA_DIR": "", "XDG_DATA_HOME": os.environ["MINESWEEPER_DATA_DIR"]}
    Database(Path(usual["XDG_DATA_HOME"], "minesweeper"), print).write(lambda connection: None)
    pairs = [(time_script(BARE), time_script(FIRST_FRAME, **usual)) for _ in range(61)]
    bare, ours = (percentile(times, 0.5) for times in zip(*pairs, strict=True))
    report("Start to first frame, over a bare window", ours / bare, "x", 1.5, f"{ours:.0f} / {bare:.0f} ms")


def click(app: App, game: Game, cell: tuple[int, int], button: int) -> float:
    """The slower of the press and the release, each to its finished frame."""
    position = game.view.viewport.box_of(cell).center
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return max(milliseconds(app.step, [pygame.Event(kind, pos=position, button=button)]) for kind in kinds)


def new_game(app: App, width: int, height: int, mines: int) -> Game:
    app.context.table.new_game(Setup(width, height, mines, Mode.OPENING))
    app.manager.go(Play(app.context.table.game))
    app.draw()
    return app.manager.scene


def clicks(app: App, name: str, boards: list[tuple[int, int, int]]) -> None:
    rng, times = random.Random(1), []
    for width, height, mines in boards:
        game = new_game(app, width, height, mines)
        cells = [(x, y) for y in range(height) for x in range(width)]
        rng.shuffle(cells)
        for x, y in cells:
            if game.board.outcome is Outcome.PLAYING and game.board.open_status[y][x] == CellState.CLOSED:
                times.append(click(app, game, (x, y), 3 if game.board.status[y][x] < 0 else 1))
                time.sleep(0.02)
                app.step([])
    report(
        f"Click to frame, {name}, 99th percentile", percentile(times, 0.99), "ms", 8, f"{len(times)} clicks"
    )


def panning(app: App, size: tuple[int, int], zoom: int) -> None:
    app.window.size = size
    game = new_game(app, 255, 255, 6500)
    click(app, game, (127, 127), 1)
    while not game.attempt.started:
        app.step([])
    game.view.viewport.zoom(zoom)
    sweep = [pygame.Event(pygame.MOUSEWHEEL, x=step, y=0) for step in ([1] * 10 + [-1] * 10) * 20]
    times = [milliseconds(app.step, [event]) for event in sweep]
    cells = game.view.viewport.cell_size
    report(
        f"Panning 255x255 at {size[0]}x{size[1]}, {cells} px cells, 99th", percentile(times, 0.99), "ms", 16
    )


def opening_everything(app: App) -> None:
    times = []
    for _ in range(9):
        game = new_game(app, 255, 255, 1)
        game.attempt.lay(frozenset([(9, 9)]), (127, 127))
        times.append(click(app, game, (127, 127), 1))
        time.sleep(0.3)
    report("Opening all of 255x255, click to frame", percentile(times, 0.5), "ms", 100)


def abandoning(app: App) -> None:
    """From leaving a board that is slow to lay, until the last thread has ended."""
    times = []
    for number in range(12):
        app.context.table.store.flush()
        threads = threading.active_count()
        game = app.context.table.new_game(Setup(255, 255, 22_000, Mode.NO_GUESS))
        game.play(Move(Action.OPEN, (127, 127)))
        time.sleep(0.05 * number)
        began = time.perf_counter()
        game.leave()
        while threading.active_count() > threads:
            time.sleep(0.001)
        times.append((time.perf_counter() - began) * 1000)
    report("Stopping the laying of an abandoned 255x255, slowest", max(times), "ms", 200)


def idle(name: str, *arguments: str) -> None:
    with_sound = os.environ | {
        "SDL_AUDIODRIVER": "dummy"
    }  # the mixer's thread runs as it would with a device
    with subprocess.Popen([sys.executable, "-m", "minesweeper", *arguments], env=with_sound) as game:
        process = Path(f"/proc/{game.pid}")

        def busy_seconds() -> float:
            return sum(int(task.read_text().split()[0]) for task in process.glob("task/*/schedstat")) / 1e9

        time.sleep(2)
        subprocess.run(["xdotool", "mousemove", "900", "540", "click", "1"], check=True)
        time.sleep(5)
        before = busy_seconds()
        time.sleep(10)
        load = (busy_seconds() - before) * 10
        peak = int((process / "status").read_text().split("VmHWM:")[1].split()[0]) / 1024
        game.terminate()
    report(f"Idle with the clock running, {name}", load, "%", 1)
    report(f"Peak memory, {name}", peak, "MB", 100)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MINESWEEPER_DATA_DIR"] = folder
        start_up()
        idle("11x11", "--size", "11x11", "--level", "hard")
        idle("255x255", "--size", "255x255", "--level", "normal")
        start_video()
        app = App(Context(Table(Path(folder))))
        clicks(app, "presets", [(n, n, level.mines(n, n)) for n in PRESET_SIDES for level in Level] * 3)
        clicks(app, "30x16", [(30, 16, 99)] * 3)
        opening_everything(app)
        abandoning(app)
        for size in ((960, 640), (1920, 1080)):
            for zoom in (0, -20):
                panning(app, size, zoom)
        app.manager.close()


if __name__ == "__main__":
    main()
    finish()
