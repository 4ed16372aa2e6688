"""Adding the games and the training of one database to another. Importing and recovery both do this.

A game is known by its writer, a random number that no longer changes once the game has ended. An unfinished
game gets a new writer each time that it is continued, and `displaced` remembers the earlier ones.
"""

import json
import sqlite3
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from minesweeper.core.attempt import Origin, new_identity
from minesweeper.core.cancellation import checkpoint
from minesweeper.storage import games, schema
from minesweeper.storage.rows import IS_FIRST_TRY, UNFINISHED

Row = dict[str, Any]
Write = Callable[[Callable[[sqlite3.Connection], Any]], Any]
# Each batch is a transaction of its own, so that a window which is playing can save between two.
BATCH = 250


class Merged(NamedTuple):
    added: int  # games
    known: int
    damaged: int = 0  # those whose rows hold nonsense, and were left out


def merge(source: sqlite3.Connection, write: Write, *, restoring: bool = False) -> Merged:
    """`write` runs a change on the target. A merge that was cut short is finished by doing it again.

    With `restoring` the source is the player's own, so the settings that are missing come from it too.
    """
    merger = _GameMerger(source, restoring)
    write(merger.find_games_carried_on)
    added = total = 0
    for batch in _batches(source, "SELECT * FROM games ORDER BY id"):
        added += write(partial(merger.add_games, batch))
        total += len(batch)
    distinct_tries = (
        "SELECT *, count(*) AS copies FROM tries GROUP BY at, technique, source, right_answers, tries, time"
    )
    steps = [
        ("SELECT * FROM displaced", _add_displaced),
        ("SELECT * FROM cards", _add_cards),
        (distinct_tries, _add_tries),
    ]
    if restoring:
        steps.append(("SELECT * FROM settings", _add_settings))
    for query, add in steps:
        for batch in _batches(source, query):
            write(partial(add, batch))
    return Merged(added, total - added)


class _GameMerger:
    def __init__(self, source: sqlite3.Connection, restoring: bool) -> None:
        self._source, self._restoring = source, restoring
        # The writers of the target's unfinished games that were continued in the source, by their mines.
        self._carried_on: dict[bytes | None, int] = {}

    def find_games_carried_on(self, target: sqlite3.Connection) -> None:
        for writer, moves in self._source.execute("SELECT writer, moves FROM displaced"):
            query = f"SELECT id FROM games WHERE writer = ? AND moves <= ? AND {UNFINISHED}"
            row = target.execute(query, (writer, moves)).fetchone()
            if row and (mines := games.mines_of(target, row[0])) is not None:
                self._carried_on[mines] = writer

    def add_games(self, batch: list[Row], target: sqlite3.Connection) -> int:
        return sum(self._add_if_new(game, target) for game in batch)

    def _add_if_new(self, game: Row, target: sqlite3.Connection) -> bool:
        ours = _game_written_by(target, game["writer"]) or self._earlier_state_of(game, target)
        if ours is None:
            if not _is_finished(game) and _was_continued(target, game):
                return False
        elif _is_finished(ours):
            self._complete(ours, game, target)
            return False
        elif _is_finished(game) or self._is_further_on(game, ours, target):
            _make_way(ours, target)
        else:
            return False
        self._insert(game, target)
        return True

    def _earlier_state_of(self, game: Row, target: sqlite3.Connection) -> Row | None:
        if not self._carried_on:
            return None
        writer = self._carried_on.get(games.mines_of(self._source, game["id"]))
        return None if writer is None else _game_written_by(target, writer)

    def _is_further_on(self, game: Row, ours: Row, target: sqlite3.Connection) -> bool:
        """Of two unfinished states of one game. The game in progress is never replaced."""
        if ours["result"] == "playing" or not _has_replay(self._source, game):
            return False
        is_later = (game["time"], game["moves"]) > (ours["time"], ours["moves"])
        return is_later or not _has_replay(target, ours)

    def _complete(self, ours: Row, game: Row, target: sqlite3.Connection) -> None:
        """Damage may have cost a finished game its replay."""
        if _is_finished(game) and not _has_replay(target, ours):
            self._copy_replay(game["id"], ours["id"], target)
        if game["cause"] and not ours["cause"]:
            target.execute("UPDATE games SET cause = ? WHERE id = ?", (game["cause"], ours["id"]))

    def _insert(self, game: Row, target: sqlite3.Connection) -> None:
        row = {column: game[column] for column in schema.columns_in(schema.latest_version())["games"]}
        if not self._restoring:
            row["play_order"] = 0  # Last game leads to what was played here
        if not self._restoring or target.execute("SELECT 1 FROM games WHERE id = ?", [game["id"]]).fetchone():
            row["id"] = None
        if game["result"] == "playing" and self._would_replace_a_game(game, target):
            row["result"] = "abandoned"
        statement = f"INSERT INTO games ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        number = target.execute(statement, list(row.values())).lastrowid
        self._copy_replay(game["id"], number, target)

    def _would_replace_a_game(self, game: Row, target: sqlite3.Connection) -> bool:
        """A daily board also has only one first try."""
        if self._restoring:
            return False
        in_the_way = "result = 'playing'"
        if Origin(game["origin"]).is_first_try:
            in_the_way = f"(result = 'playing' OR {IS_FIRST_TRY})"
        query = f"SELECT 1 FROM games WHERE {in_the_way} AND day IS ?"
        return target.execute(query, [game["day"]]).fetchone() is not None

    def _copy_replay(self, number: int, new_number: int | None, target: sqlite3.Connection) -> None:
        numbers = (new_number, number)
        layouts = self._source.execute(
            "SELECT ?, start_x, start_y, mines FROM layouts WHERE game = ?", numbers
        )
        target.executemany("INSERT OR REPLACE INTO layouts VALUES (?, ?, ?, ?)", layouts)
        target.execute("DELETE FROM chunks WHERE game = ?", [new_number])
        query = "SELECT ?, moves, trail, buttons FROM chunks WHERE game = ? ORDER BY id"
        target.executemany(games.ADD_CHUNK, self._source.execute(query, numbers))


def _make_way(ours: Row, target: sqlite3.Connection) -> None:
    """For a later state of the same game. If ours is in progress it stays, as a copy that does not count."""
    if ours["result"] == "playing":
        statement = "UPDATE games SET writer = ?, origin = 'continued', assisted = 1 WHERE id = ?"
        target.execute(statement, (new_identity(), ours["id"]))
        games.note_displaced(target, ours["writer"], ours["moves"])
    else:
        games.delete(target, "id = ?", [ours["id"]])


def _has_replay(connection: sqlite3.Connection, game: Row) -> bool:
    return connection.execute("SELECT 1 FROM layouts WHERE game = ?", [game["id"]]).fetchone() is not None


def _is_finished(game: Row) -> bool:
    return game["result"] in ("won", "lost")


def _was_continued(target: sqlite3.Connection, game: Row) -> bool:
    moves = games.moves_when_displaced(target, game["writer"])
    return moves is not None and game["moves"] <= moves


def _game_written_by(connection: sqlite3.Connection, writer: int) -> Row | None:
    query = "SELECT id, writer, result, time, moves, cause FROM games WHERE writer = ?"
    rows = connection.execute(query, [writer])
    return _named(rows, row) if (row := rows.fetchone()) else None


def _add_displaced(batch: list[Row], target: sqlite3.Connection) -> None:
    """A game that is in progress here keeps its writer."""
    target.executemany(
        "INSERT OR IGNORE INTO displaced SELECT :writer, :moves "
        "WHERE NOT EXISTS (SELECT 1 FROM games WHERE writer = :writer AND result = 'playing')",
        batch,
    )


def _add_cards(batch: list[Row], target: sqlite3.Connection) -> None:
    """Where both have a card, the one that was answered last has the better schedule."""
    for card in batch:
        query = "SELECT CAST(memory AS BLOB) FROM cards WHERE technique = :technique AND position = :position"
        ours = target.execute(query, card).fetchone()
        if ours is None or _last_answer(card["memory"]) > _last_answer(ours[0]):
            target.execute("INSERT OR REPLACE INTO cards VALUES (:technique, :position, :due, :memory)", card)


def _last_answer(memory: str | bytes) -> str:
    """As ISO text in UTC, which sorts by time. Empty for a card that has never been answered."""
    try:
        return str(json.loads(memory)["last_review"] or "")
    except (ValueError, TypeError, KeyError):
        return ""


def _add_tries(batch: list[Row], target: sqlite3.Connection) -> None:
    """A try has no name, so it is known by all its values."""
    columns = ("technique", "source", "at", "right_answers", "tries", "time")
    same = " AND ".join(f"{column} = :{column}" for column in columns)
    for row in batch:
        (known,) = target.execute(f"SELECT count(*) FROM tries WHERE {same}", row).fetchone()
        values = [row[column] for column in columns]
        target.executemany("INSERT INTO tries VALUES (?, ?, ?, ?, ?, ?)", [values] * (row["copies"] - known))


def _add_settings(batch: list[Row], target: sqlite3.Connection) -> None:
    target.executemany("INSERT OR IGNORE INTO settings VALUES (:name, :value)", batch)


def _batches(source: sqlite3.Connection, query: str) -> Iterator[list[Row]]:
    rows = source.execute(query)
    while batch := rows.fetchmany(BATCH):
        checkpoint()
        yield [_named(rows, row) for row in batch]


def _named(rows: sqlite3.Cursor, row: tuple[object, ...]) -> Row:
    return {column[0]: value for column, value in zip(rows.description, row, strict=True)}
