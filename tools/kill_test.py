"""Kill a playing process at random moments, and check what it leaves in the database.

python tools/kill_test.py [KILLS]    default: 1000

All kills share one data folder, so each also tests the recovery from the one before. The player reports each
move before making it, and waits until it is written. So the last one reported is the move being written.
"""

import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from itertools import count
from pathlib import Path

from minesweeper import Mode
from minesweeper.core.attempt import Attempt
from minesweeper.core.moves import Action, Move
from minesweeper.core.setup import Setup
from minesweeper.play.table import Table
from minesweeper.storage import games, history
from minesweeper.storage.database import Database

WIDTH, HEIGHT = 12, 3
MINES = frozenset((x, 1) for x in range(WIDTH))
# A win in which every click opens one cell.
MOVES = [(x, y) for y in (0, 2) for x in range(WIDTH)]


def play(folder: Path) -> None:
    table = Table(folder)
    for _game in count():
        game = table.begin(Attempt(Setup(WIDTH, HEIGHT, len(MINES), Mode.CLASSIC), mines=MINES))
        for number, cell in enumerate(MOVES, 1):
            print(game.attempt.identity, number, flush=True)
            game.play(Move(Action.OPEN, cell))
            table.store.flush()


def stored_moves(connection: sqlite3.Connection, writer: int) -> list[object]:
    if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        sys.exit("The database is damaged.")
    entry = history.written_by(connection, writer)
    return [move.cell for move in games.load(connection, entry.number).moves] if entry else []


def kill_once(folder: Path, rng: random.Random) -> str:
    command = [sys.executable, __file__, "play", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as player:
        reported = player.stdout.readline()
        time.sleep(rng.uniform(0, 0.3))
        player.kill()
        reported += player.stdout.read()
    writer, made = map(int, reported[: reported.rindex("\n")].splitlines()[-1].split())
    mid_write = any(folder.glob("*-journal"))
    stored = Database(folder, sys.exit).read(partial(stored_moves, writer=writer))
    if stored not in (MOVES[:made], MOVES[: made - 1]):
        sys.exit(f"{made} moves were made, but the database holds {stored}.")
    return "killed in a transaction" if mid_write else "killed between transactions"


if __name__ == "__main__":
    if sys.argv[1:2] == ["play"]:
        play(Path(sys.argv[2]))
    with tempfile.TemporaryDirectory() as name:
        kills, rng = int(sys.argv[1]) if sys.argv[1:] else 1000, random.Random(1)
        print("Nothing was lost:", dict(Counter(kill_once(Path(name), rng) for _kill in range(kills))))
