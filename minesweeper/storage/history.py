"""Lists of stored games, and the best times."""

import sqlite3
from datetime import date
from typing import Any, NamedTuple

from minesweeper.core.attempt import Origin
from minesweeper.core.replay import LossCause
from minesweeper.core.setup import Setup
from minesweeper.storage.errors import Damaged
from minesweeper.storage.rows import KIND, KIND_COLUMNS, kind_values, setup_from

_COLUMNS = f"id, saved_at, result, origin, assisted, ranked, time, moves, bbbv, solved_bbbv, cause, {KIND}"


RESULTS = ("playing", "won", "lost", "abandoned")


class Entry(NamedTuple):
    """A stored game without its layout and moves."""

    number: int
    saved_at: int
    setup: Setup
    result: str  # one of RESULTS
    origin: Origin
    assisted: bool
    ranked: bool
    time: int
    moves: int
    bbbv: int | None
    solved_bbbv: int | None
    cause: LossCause | None


def of_kind(setup: Setup | None) -> tuple[str, tuple[object, ...]]:
    """An SQL condition and its values. None stands for every kind."""
    return (
        (" AND ".join(f"{column} = ?" for column in KIND_COLUMNS), kind_values(setup)) if setup else ("1", ())
    )


def in_progress(connection: sqlite3.Connection, day: date | None = None) -> Entry | None:
    """The ordinary game, or that on the daily board of `day`."""
    latest = "result = 'playing' AND day IS ? ORDER BY saved_at DESC, id DESC LIMIT 1"
    entries = _entries(connection, latest, (day.isoformat() if day else None,))
    return entries[0] if entries else None


def first_tries(connection: sqlite3.Connection) -> dict[date, Entry]:
    """For each daily board that has been begun, the game that counts."""
    tries = "day IS NOT NULL AND origin IN ('daily', 'past-daily')"
    days = connection.execute(f"SELECT day, min(id) FROM games WHERE {tries} GROUP BY day").fetchall()
    try:
        return {date.fromisoformat(day): entry(connection, number) for day, number in days}
    except (ValueError, TypeError) as error:
        raise Damaged from error


def entry(connection: sqlite3.Connection, number: int) -> Entry:
    return _entries(connection, "id = ?", (number,))[0]


def written_by(connection: sqlite3.Connection, writer: int) -> Entry | None:
    entries = _entries(connection, "writer = ?", (writer,))
    return entries[0] if entries else None


def past_games(connection: sqlite3.Connection, count: int = -1) -> list[Entry]:
    """The latest first."""
    return _entries(connection, "result != 'playing' ORDER BY id DESC LIMIT ?", (count,))


def best_time(connection: sqlite3.Connection, setup: Setup) -> int | None:
    condition, values = of_kind(setup)
    query = f"SELECT time FROM games WHERE {condition} AND ranked = 1 ORDER BY time LIMIT 1"
    row = connection.execute(query, values).fetchone()
    return int(row[0]) if row else None


def best_times(connection: sqlite3.Connection, *setups: Setup) -> dict[Setup, int | None]:
    return {setup: best_time(connection, setup) for setup in setups}


def kinds_played(connection: sqlite3.Connection) -> list[Setup]:
    return [
        setup_from(*row) for row in connection.execute(f"SELECT DISTINCT {KIND} FROM games ORDER BY {KIND}")
    ]


def _entries(connection: sqlite3.Connection, condition: str, values: tuple[object, ...]) -> list[Entry]:
    return [
        _entry(row) for row in connection.execute(f"SELECT {_COLUMNS} FROM games WHERE {condition}", values)
    ]


def _entry(row: tuple[Any, ...]) -> Entry:
    number, saved_at, result, origin, assisted, ranked, time, moves, bbbv, solved, cause, *kind = row
    if result not in RESULTS:
        raise Damaged
    try:
        facts = (Origin(origin), bool(assisted), bool(ranked), int(time), moves, bbbv, solved)
        return Entry(number, saved_at, setup_from(*kind), result, *facts, LossCause(cause) if cause else None)
    except (ValueError, TypeError) as error:
        raise Damaged from error
