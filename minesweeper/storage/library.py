"""Games that were played in other programs.

They are rows of `games` with the origin `imported`. They are never in progress, worth keeping or ranked, so
Continue, Last game and the records do not see them.
"""

import hashlib
import sqlite3
from contextlib import suppress

from minesweeper.core.attempt import Origin
from minesweeper.core.grid import Cell
from minesweeper.core.metrics import Figures, uses_flags
from minesweeper.core.replay import Replay
from minesweeper.core.states import Outcome
from minesweeper.storage import games
from minesweeper.storage.errors import StorageError
from minesweeper.storage.rows import IS_IMPORTED, KIND_COLUMNS, kind_values

SAME_TIME_MS = 20  # formats round a game's time differently


def add(connection: sqlite3.Connection, replay: Replay, figures: Figures) -> bool:
    """False if the game is here already, from any format or as one that was played here."""
    identity = _identity_of(replay)
    if (
        _is_stored(connection, replay, figures)
        or connection.execute("SELECT 1 FROM games WHERE writer = ?", [identity]).fetchone()
    ):
        return False
    row = dict(zip(KIND_COLUMNS, kind_values(replay.setup), strict=True)) | {
        "writer": identity,
        "identity": identity,
        "origin": Origin.IMPORTED.value,
        "player": replay.player,
        "saved_at": replay.date,
        "assisted": replay.assisted,
        "result": "abandoned" if figures.outcome is Outcome.PLAYING else figures.outcome.value,
        "time": replay.time,
        "moves": len(replay.moves),
        "samples": len(replay.trail),
        "flagged": uses_flags(replay.moves),
        "bbbv": figures.bbbv,
        "solved_bbbv": figures.solved_bbbv,
    }
    inserted = connection.execute(f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
    games.write_replay(connection, inserted.lastrowid or 0, replay)
    return True


def players(connection: sqlite3.Connection) -> dict[str, int]:
    """The names in the imported games, each with its count of games, the commonest first."""
    query = f"SELECT player, count(*) FROM games WHERE {IS_IMPORTED} GROUP BY player ORDER BY 2 DESC, 1"
    return dict(connection.execute(query))


def _identity_of(replay: Replay) -> int:
    """The same on every machine, so that merging two libraries adds no game twice."""
    digest = hashlib.blake2b(
        repr((replay.setup[:3], sorted(replay.mines), _openings(replay), replay.time // 10)).encode()
    )
    return int.from_bytes(digest.digest()[:8]) >> 1


def _openings(replay: Replay) -> list[Cell]:
    """Formats differ in their flags and wasted clicks, but not in what each move opened."""
    attempt, openings = replay.attempt(0), []
    for move in replay.moves:
        openings += sorted(attempt.cells_opened_by(move))
        attempt.apply(move)
    return openings


def _is_stored(connection: sqlite3.Connection, replay: Replay, figures: Figures) -> bool:
    query = (
        "SELECT id FROM games INDEXED BY games_by_time WHERE time BETWEEN ? AND ? "
        "AND width = ? AND height = ? AND mines = ? AND coalesce(bbbv, ?) = ?"
    )
    times = replay.time - SAME_TIME_MS, replay.time + SAME_TIME_MS
    for (number,) in connection.execute(
        query, (*times, *replay.setup[:3], figures.bbbv, figures.bbbv)
    ).fetchall():
        with suppress(StorageError):  # a game that has lost its replay cannot be compared
            if games.has_layout(connection, number, replay.layout) and _openings(
                games.load(connection, number)
            ) == _openings(replay):
                return True
    return False
