"""Saving and loading single games.

A row belongs to a *writer*, a random number that one window holds for one attempt. A save carries the whole
game, but only writes what the row lacks. So a save that failed is made good by the next, and a window whose
row has been erased simply gets a new one. A window that plays on after another has taken its game over gets
a row of its own too, as an assisted copy.
"""

import sqlite3
import struct
import zlib
from datetime import date
from typing import NamedTuple

from minesweeper.core.attempt import Origin
from minesweeper.core.grid import Cell, check_cell
from minesweeper.core.metrics import Figures, uses_flags
from minesweeper.core.moves import Move, PointerSample
from minesweeper.core.replay import LossCause, Replay
from minesweeper.core.setup import Setup
from minesweeper.storage import packing
from minesweeper.storage.errors import StorageError
from minesweeper.storage.rows import KIND, kind_values, setup_from
from minesweeper.text.i18n import _


class Save(NamedTuple):
    writer: int
    revision: int  # changes whenever earlier moves do
    replay: Replay
    figures: Figures | None = None  # once the game is over
    ranked: bool = False


def save(connection: sqlite3.Connection, entry: Save) -> None:
    figures, replay = entry.figures, entry.replay
    row = connection.execute(
        "SELECT id, revision, moves, samples FROM games WHERE writer = ?", [entry.writer]
    ).fetchone()
    if (known := moves_when_displaced(connection, entry.writer)) is not None:
        if known == len(replay.moves) and not (row or figures):  # it has not been played on here
            return
        # The other window may have shown the mines by now.
        replay = replay._replace(origin=Origin.CONTINUED, assisted=True)
        entry = entry._replace(replay=replay, ranked=False)

    number, revision, moves, samples = row or (_insert(connection, entry), None, 0, 0)
    # A finished game is written again as one chunk, which compresses far better.
    if figures or revision != entry.revision:
        connection.execute("DELETE FROM chunks WHERE game = ?", [number])
        moves = samples = 0
    if replay.moves[moves:] or replay.trail[samples:]:
        trail = replay.trail[samples:]
        chunk = (
            packing.pack_moves(replay.moves[moves:]),
            packing.pack_trail(trail),
            packing.pack_buttons(trail),
        )
        connection.execute(
            "INSERT INTO chunks (game, moves, trail, buttons) VALUES (?, ?, ?, ?)", (number, *chunk)
        )
    values = {
        "revision": entry.revision,
        "saved_at": replay.date or 0,
        "assisted": replay.assisted,
        "interrupted": replay.interrupted,
        "ranked": entry.ranked,
        "result": figures.outcome.value if figures else "playing",
        "time": replay.time,
        "moves": len(replay.moves),
        "samples": len(replay.trail),
        "flagged": uses_flags(replay.moves),
        "bbbv": figures.bbbv if figures else None,
        "solved_bbbv": figures.solved_bbbv if figures else None,
    }
    assignments = ", ".join(f"{column} = ?" for column in values)
    connection.execute(f"UPDATE games SET {assignments} WHERE id = ?", [*values.values(), number])


def _insert(connection: sqlite3.Connection, entry: Save) -> int | None:
    game = entry.replay
    # If another window is still playing one of these, its next save takes that back.
    # Each daily board has a game in progress of its own, and its first try is never given up for another.
    day = game.day.isoformat() if game.day else None
    replaced = "result = 'playing' AND day IS ? AND origin NOT IN ('daily', 'past-daily')"
    connection.execute(f"UPDATE games SET result = 'abandoned' WHERE {replaced}", [day])
    values = [entry.writer, game.origin.value, day, *kind_values(game.setup)]
    statement = f"INSERT INTO games (writer, origin, day, {KIND}) VALUES ({', '.join('?' * len(values))})"
    number = connection.execute(statement, values).lastrowid
    layout = (number, *(game.start or (None, None)), packing.pack_layout(game.layout))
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


def load(connection: sqlite3.Connection, number: int) -> Replay:
    row = connection.execute(
        f"SELECT origin, assisted, interrupted, time, saved_at, moves, day, {KIND} FROM games WHERE id = ?",
        [number],
    ).fetchone()
    if row is None:
        raise StorageError(_("That game is no longer stored."))
    origin, assisted, interrupted, time, saved_at, move_count, day, *kind = row
    try:
        setup = setup_from(*kind)
        start, mines = _load_layout(connection, number, setup)
        moves, trail = _load_chunks(connection, number)
        for cell in filter(None, [start, *(move.cell for move in moves)]):
            check_cell(*cell, setup.width, setup.height)
        if (len(moves), len(mines)) != (move_count, setup.mine_count):
            raise ValueError("a part is missing")
        facts = (Origin(origin), bool(assisted), bool(interrupted))
        return Replay(
            setup,
            mines,
            tuple(moves),
            int(time),
            tuple(trail),
            start,
            *facts,
            date=int(saved_at),
            day=day and date.fromisoformat(day),
        )
    except (ValueError, TypeError, zlib.error, struct.error) as error:
        raise StorageError(_("That game is damaged and cannot be loaded.")) from error


def _load_layout(
    connection: sqlite3.Connection, number: int, setup: Setup
) -> tuple[Cell | None, frozenset[Cell]]:
    query = "SELECT start_x, start_y, mines FROM layouts WHERE game = ?"
    x, y, packed = connection.execute(query, [number]).fetchone()
    return None if x is None else (x, y), packing.unpack_layout(setup.width, setup.height, packed).mines


def _load_chunks(connection: sqlite3.Connection, number: int) -> tuple[list[Move], list[PointerSample]]:
    moves: list[Move] = []
    trail: list[PointerSample] = []
    query = "SELECT moves, trail, buttons FROM chunks WHERE game = ? ORDER BY id"
    for chunk in connection.execute(query, [number]):
        moves += packing.unpack_moves(chunk[0])
        trail += packing.unpack_trail(*chunk[1:])
    return moves, trail


def forget(connection: sqlite3.Connection, writer: int) -> None:
    """Delete a game that was begun by mistake."""
    for table in ("layouts", "chunks"):
        connection.execute(
            f"DELETE FROM {table} WHERE game = (SELECT id FROM games WHERE writer = ?)", [writer]
        )
    connection.execute("DELETE FROM games WHERE writer = ?", [writer])


def erase_history(connection: sqlite3.Connection) -> None:
    """A game in progress stays."""
    connection.execute("DELETE FROM games WHERE result != 'playing'")
    delete_orphans(connection)


def delete_orphans(connection: sqlite3.Connection) -> None:
    for table in ("layouts", "chunks"):
        connection.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT id FROM games)")
