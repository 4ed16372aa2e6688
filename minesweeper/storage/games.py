"""Saving and loading single games.

A row belongs to a *writer*, a random number that one window holds for one attempt. A save carries the whole
game, but only writes what the row lacks. So a save that failed is made good by the next, and a window whose
row has been erased simply gets a new one. A window that plays on after another has taken its game over gets
a row of its own too, as an assisted copy.
"""

import sqlite3
import struct
import zlib
from typing import NamedTuple

from minesweeper.core.attempt import Attempt, Origin
from minesweeper.core.board import Board
from minesweeper.core.grid import Cell, check_cell
from minesweeper.core.metrics import Figures
from minesweeper.core.moves import Move, PointerSample
from minesweeper.core.replay import LossCause, Replay
from minesweeper.core.setup import Setup
from minesweeper.core.stopwatch import Clock
from minesweeper.storage import packing
from minesweeper.storage.database import StorageError
from minesweeper.storage.rows import KIND, kind_values, setup_from
from minesweeper.text.i18n import _


class SavedGame(NamedTuple):
    setup: Setup
    origin: Origin
    assisted: bool
    start: Cell | None
    replay: Replay

    @classmethod
    def of(cls, attempt: Attempt) -> "SavedGame":
        return cls(attempt.setup, attempt.origin, attempt.assisted, attempt.start, Replay.of(attempt))

    def resume(self, board: Board, clock: Clock) -> Attempt:
        attempt = Attempt(board, self.setup, clock, self.origin, self.replay.layout.mines, self.start)
        attempt.replace_moves(self.replay.moves)
        attempt.assisted, attempt.trail, attempt.touched = self.assisted, list(self.replay.trail), True
        attempt.stopwatch.stop_at(self.replay.time)
        return attempt


class Save(NamedTuple):
    writer: int
    revision: int  # changes whenever earlier moves do
    saved_at: int  # Unix time in milliseconds
    game: SavedGame
    figures: Figures | None = None  # once the game is over
    ranked: bool = False


def save(connection: sqlite3.Connection, entry: Save) -> None:
    game, figures, replay = entry.game, entry.figures, entry.game.replay
    if (known := moves_when_displaced(connection, entry.writer)) is not None:
        if known == len(replay.moves):
            return
        # The other window may have shown the mines by now.
        game = game._replace(origin=Origin.CONTINUED, assisted=True)
        entry = entry._replace(game=game, ranked=False)
    row = connection.execute(
        "SELECT id, revision, moves, samples FROM games WHERE writer = ?", [entry.writer]
    ).fetchone()
    number, revision, moves, samples = row or (_insert(connection, entry), None, 0, 0)
    # A finished game is written again as one chunk, which compresses far better.
    if figures or revision != entry.revision:
        connection.execute("DELETE FROM chunks WHERE game = ?", [number])
        moves = samples = 0
    if replay.moves[moves:] or replay.trail[samples:]:
        chunk = (number, packing.pack_moves(replay.moves[moves:]), packing.pack_trail(replay.trail[samples:]))
        connection.execute("INSERT INTO chunks (game, moves, trail) VALUES (?, ?, ?)", chunk)
    values = {
        "revision": entry.revision,
        "saved_at": entry.saved_at,
        "assisted": game.assisted,
        "ranked": entry.ranked,
        "result": figures.outcome.value if figures else "playing",
        "time": replay.time,
        "moves": len(replay.moves),
        "samples": len(replay.trail),
        "bbbv": figures.bbbv if figures else None,
        "solved_bbbv": figures.solved_bbbv if figures else None,
    }
    assignments = ", ".join(f"{column} = ?" for column in values)
    connection.execute(f"UPDATE games SET {assignments} WHERE id = ?", [*values.values(), number])


def _insert(connection: sqlite3.Connection, entry: Save) -> int | None:
    game = entry.game
    # If another window is still playing one of these, its next save takes that back.
    connection.execute("UPDATE games SET result = 'abandoned' WHERE result = 'playing'")
    number = connection.execute(
        f"INSERT INTO games (writer, origin, {KIND}) VALUES (?, ?, ?, ?, ?, ?, ?)",
        [entry.writer, game.origin.value, *kind_values(game.setup)],
    ).lastrowid
    layout = (number, *(game.start or (None, None)), packing.pack_layout(game.replay.layout))
    connection.execute("INSERT INTO layouts VALUES (?, ?, ?, ?)", layout)
    return number


def take_over(connection: sqlite3.Connection, number: int, moves: int, writer: int) -> None:
    """Become the writer of an unfinished game, or of a copy if it has moved on since it was loaded."""
    query = "SELECT writer FROM games WHERE id = ? AND moves = ? AND result IN ('playing', 'abandoned')"
    row = connection.execute(query, (number, moves)).fetchone()
    if row:
        connection.execute("UPDATE games SET writer = ?, revision = -1 WHERE id = ?", (writer, number))
    connection.execute("INSERT OR IGNORE INTO displaced VALUES (?, ?)", (row[0] if row else writer, moves))


def moves_when_displaced(connection: sqlite3.Connection, writer: int) -> int | None:
    """None unless another window has taken this writer's game over."""
    row = connection.execute("SELECT moves FROM displaced WHERE writer = ?", [writer]).fetchone()
    return int(row[0]) if row else None


def set_cause(connection: sqlite3.Connection, writer: int, cause: LossCause) -> None:
    connection.execute("UPDATE games SET cause = ? WHERE writer = ?", (cause.value, writer))


def load(connection: sqlite3.Connection, number: int) -> SavedGame:
    row = connection.execute(
        f"SELECT origin, assisted, time, start_x, start_y, packed, {KIND} FROM games "
        "JOIN (SELECT game, start_x, start_y, mines AS packed FROM layouts) ON game = id WHERE id = ?",
        [number],
    ).fetchone()
    if row is None:
        raise StorageError(_("That game is no longer stored."))
    origin, assisted, time, start_x, start_y, packed, *kind = row
    moves: list[Move] = []
    trail: list[PointerSample] = []
    try:
        setup = setup_from(*kind)
        layout = packing.unpack_layout(setup.width, setup.height, packed)
        for chunk in connection.execute(
            "SELECT moves, trail FROM chunks WHERE game = ? ORDER BY id", [number]
        ):
            moves += packing.unpack_moves(chunk[0])
            trail += packing.unpack_trail(chunk[1])
        start = None if start_x is None else (start_x, start_y)
        for cell in [start, *(move.cell for move in moves)]:
            if cell:
                check_cell(cell[0], cell[1], setup.width, setup.height)
        replay = Replay(layout, tuple(moves), int(time), tuple(trail), setup.flag_to_win)
        return SavedGame(
            setup._replace(mine_count=len(layout.mines)), Origin(origin), bool(assisted), start, replay
        )
    except (ValueError, TypeError, zlib.error, struct.error) as error:
        raise StorageError(_("That game is damaged and cannot be loaded.")) from error


def erase_history(connection: sqlite3.Connection) -> None:
    """A game in progress stays."""
    connection.execute("DELETE FROM games WHERE result != 'playing'")
    for table in ("layouts", "chunks"):
        connection.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")
