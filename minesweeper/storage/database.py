"""The database file, and all that can go wrong with it.

Each transaction has a connection of its own and uses the rollback journal. So threads and windows share
nothing, a read-only folder can still be read, and the file can be set aside at any moment.
"""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import TypeVar

from minesweeper.core.errors import MinesweeperError
from minesweeper.storage import schema
from minesweeper.text.i18n import _

Result = TypeVar("Result")
FILE_NAME = "minesweeper.db"
READ_PATIENCE, WRITE_PATIENCE = 1.0, 5.0  # seconds to wait for another window


class StorageError(MinesweeperError):
    """The player's data cannot be read or saved."""


class _Damaged(sqlite3.DatabaseError):
    """A sound SQLite file that does not hold our tables."""


def data_folder() -> Path:
    if folder := os.environ.get("MINESWEEPER_DATA_DIR"):
        return Path(folder).expanduser()
    import platformdirs

    return platformdirs.user_data_path("minesweeper", appauthor=False)


class Database:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.path = folder / FILE_NAME
        self._tell = tell

    def read(self, query: Callable[[sqlite3.Connection], Result]) -> Result:
        """Where there is no file yet, this reads an empty database and creates nothing."""
        try:
            return self._run_or_start_afresh(query, writing=False)
        except StorageError:
            raise
        except (sqlite3.Error, OSError, ValueError, TypeError) as error:  # the last two: a row holds nonsense
            raise StorageError(_("Cannot read {path}: {reason}", path=self.path, reason=error)) from error

    def write(self, change: Callable[[sqlite3.Connection], object]) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._run_or_start_afresh(change, writing=True)
        except (sqlite3.Error, OSError) as error:
            reason = getattr(error, "strerror", None) or error
            raise StorageError(_("Cannot save to {path}: {reason}", path=self.path, reason=reason)) from error

    def _run_or_start_afresh(self, work: Callable[[sqlite3.Connection], Result], *, writing: bool) -> Result:
        identity = self._identity()
        try:
            return self._run(work, writing=writing)
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) and not isinstance(
                error, _Damaged
            ):
                raise
        if identity == self._identity():  # or another window has dealt with it already
            self._set_aside()
        return self._run(work, writing=writing)

    def _run(self, work: Callable[[sqlite3.Connection], Result], *, writing: bool) -> Result:
        target = self.path if writing or self.path.exists() else ":memory:"
        patience = WRITE_PATIENCE if writing else READ_PATIENCE
        with closing(sqlite3.connect(target, timeout=patience, isolation_level=None)) as connection:
            if self._checked_version(connection) < len(schema.MIGRATIONS):
                schema.migrate(connection)
            with connection:
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                return work(connection)

    def _checked_version(self, connection: sqlite3.Connection) -> int:
        with connection:
            connection.execute("BEGIN")
            version = schema.version_of(connection)
            if version > len(schema.MIGRATIONS):
                message = _(
                    "{path} is from a newer Minesweeper. It is left untouched, and nothing is saved.",
                    path=self.path,
                )
                raise StorageError(message)
            tables = {
                name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            }
        if version < 0 or (not tables >= schema.TABLES if version else tables):
            raise _Damaged
        return version

    def _identity(self) -> int | None:
        return self.path.stat().st_ino if self.path.exists() else None

    def _set_aside(self) -> None:
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (self.path.with_name(f"minesweeper-damaged-{stamp}-{number}.db") for number in count(1))
        aside = next(name for name in names if not name.exists())
        for suffix in ("", "-journal"):
            if (file := Path(f"{self.path}{suffix}")).exists():
                file.rename(f"{aside}{suffix}")
        self._tell(
            _(
                "Your saved games were damaged. The file is kept as {path}, and a new one is started.",
                path=aside,
            )
        )
