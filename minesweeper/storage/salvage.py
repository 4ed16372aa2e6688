"""Carrying all that can be read from a damaged database over into a new one."""

import sqlite3
from contextlib import suppress
from typing import NamedTuple

from minesweeper.storage import games, history, schema
from minesweeper.storage.errors import Damaged, StorageError
from minesweeper.storage.pages import Value, readable_rows

_TYPES = {"INTEGER": int, "TEXT": str, "BLOB": bytes, "REAL": float}


class Salvaged(NamedTuple):
    whole: int  # games
    result_only: int  # games whose result and time survived, but not their replay
    lost: int  # games of which only a trace was found
    settings: int


class _Column(NamedTuple):
    name: str
    kind: type
    nullable: bool
    has_default: bool
    is_row_id: bool  # its value is kept beside the record, which holds NULL in its place

    def accepts(self, value: Value) -> bool:
        if self.is_row_id:
            return value is None
        return self.nullable if value is None else type(value) is self.kind


def salvage(damaged: bytes, connection: sqlite3.Connection) -> Salvaged:
    """Fill an empty database from the bytes of a damaged one."""
    schema.migrate(connection)
    with connection:
        connection.execute("BEGIN")
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        tables = {name: _columns(connection, name) for (name,) in names}
        for row_id, values in readable_rows(damaged):
            _insert(connection, tables, row_id, values)
        return _settle(connection)


def _columns(connection: sqlite3.Connection, table: str) -> list[_Column]:
    query = "SELECT name, type, [notnull], dflt_value, pk FROM pragma_table_info(?)"
    return [
        _Column(name, _TYPES[kind], not (required or key), default is not None, key and kind == "INTEGER")
        for name, kind, required, default, key in connection.execute(query, [table])
    ]


def _fits(columns: list[_Column], values: list[Value]) -> bool:
    """A row from before a migration lacks the columns that were added."""
    added = columns[len(values) :]
    return (
        len(values) <= len(columns)
        and all(map(_Column.accepts, columns, values))
        and all(column.nullable or column.has_default for column in added)
    )


def _insert(
    connection: sqlite3.Connection, tables: dict[str, list[_Column]], row_id: int, values: list[Value]
) -> None:
    """No two tables have columns of the same types, so those tell where a row belongs."""
    for table, columns in tables.items():
        if _fits(columns, values):
            row = {
                column.name: row_id if column.is_row_id else value
                for column, value in zip(columns, values, strict=False)
            }
            statement = (
                f"INSERT OR IGNORE INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
            )
            with suppress(OverflowError):  # a garbled row id
                connection.execute(statement, list(row.values()))
            return


def _settle(connection: sqlite3.Connection) -> Salvaged:
    """Drop what makes no sense without the rows that were lost, and count the rest."""
    connection.execute("UPDATE games SET day = NULL WHERE day IS NOT date(day)")
    whole = result_only = 0
    for (number,) in connection.execute("SELECT id FROM games").fetchall():
        try:
            history.entry(connection, number)
            games.load(connection, number)
            whole += 1
        except Damaged:
            connection.execute("DELETE FROM games WHERE id = ?", [number])
        except StorageError:
            connection.execute(
                "UPDATE games SET result = 'abandoned' WHERE id = ? AND result = 'playing'", [number]
            )
            result_only += 1
    traces = "SELECT game FROM layouts UNION SELECT game FROM chunks EXCEPT SELECT id FROM games"
    (lost,) = connection.execute(f"SELECT count(*) FROM ({traces})").fetchone()
    games.delete_orphans(connection)
    (settings,) = connection.execute("SELECT count(*) FROM settings").fetchone()
    return Salvaged(whole, result_only, lost, settings)
