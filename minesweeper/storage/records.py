"""The lists of the statistics screen, and the rank of a win."""

import sqlite3
from enum import Enum
from typing import NamedTuple

from minesweeper.core.setup import Setup
from minesweeper.storage.history import Entry, entry, of_kind
from minesweeper.storage.rows import LATEST_FIRST, OLDEST_FIRST

TOP = 10
RECENT = 12


class Order(Enum):
    """Each value is the SQL that picks the games and sorts them."""

    LATEST = f"result != 'playing' ORDER BY {LATEST_FIRST}"
    OLDEST = f"result != 'playing' ORDER BY {OLDEST_FIRST}"
    SHORTEST = f"result != 'playing' ORDER BY result != 'won', time, {OLDEST_FIRST}"
    MOST_BBBV = f"result != 'playing' ORDER BY bbbv DESC, {OLDEST_FIRST}"
    TOP_TIMES = f"ranked = 1 ORDER BY time, {OLDEST_FIRST} LIMIT {TOP}"
    TOP_SPEEDS = f"ranked = 1 ORDER BY 1.0 * bbbv / max(time, 1) DESC, {OLDEST_FIRST} LIMIT {TOP}"
    BEST_BY_BBBV = "ranked = 1 GROUP BY bbbv ORDER BY bbbv, min(time)"  # SQLite keeps the row of the minimum


class Standing(NamedTuple):
    """How a win that may set a record compares with the others of its kind."""

    rank: int
    wins: int
    earlier_best: int | None

    @property
    def is_record(self) -> bool:
        return self.rank == 1


class Selection(NamedTuple):
    setup: Setup | None  # None stands for every kind
    order: Order
    flagged: bool | None  # only the games with flags, or only those without; None keeps both

    def query(self) -> tuple[str, tuple[object, ...]]:
        condition, values = of_kind(self.setup)
        if self.flagged is not None:
            condition += f" AND flagged = {self.flagged:d}"
        return f"SELECT id FROM games WHERE {condition} AND {self.order.value}", values


def count_games(connection: sqlite3.Connection, selection: Selection) -> int:
    query, values = selection.query()
    return int(connection.execute(f"SELECT count(*) FROM ({query})", values).fetchone()[0])


def some_games(connection: sqlite3.Connection, selection: Selection, first: int, count: int) -> list[Entry]:
    query, values = selection.query()
    page = connection.execute(f"SELECT id FROM ({query}) LIMIT ? OFFSET ?", (*values, count, first))
    return [entry(connection, number) for (number,) in page.fetchall()]


def standing(connection: sqlite3.Connection, win: Entry) -> Standing:
    condition, values = of_kind(win.setup)
    other_wins = f"{condition} AND ranked = 1 AND id != ?"
    query = f"SELECT total(time <= ?), count(*), min(time) FROM games WHERE {other_wins}"
    as_fast, others, best = connection.execute(query, (win.time, *values, win.number)).fetchone()
    return Standing(int(as_fast) + 1, others + 1, best)


def recent_average(connection: sqlite3.Connection, setup: Setup | None) -> float | None:
    """The mean time of the latest wins that may set a record."""
    condition, values = of_kind(setup)
    wins = f"games INDEXED BY games_by_date WHERE {condition} AND ranked = 1"
    latest = f"SELECT time FROM {wins} ORDER BY {LATEST_FIRST} LIMIT {RECENT}"
    average: float | None = connection.execute(f"SELECT avg(time) FROM ({latest})", values).fetchone()[0]
    return average
