"""The database file, and all that can go wrong with it.

Each transaction has a connection of its own and uses the rollback journal. So threads and windows share
nothing, a read-only folder can still be read, and the file can be replaced between any two of them.
"""

import os
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import TypeVar

from minesweeper.storage import schema
from minesweeper.storage.errors import Damaged, StorageError, is_damage
from minesweeper.text.i18n import _

Result = TypeVar("Result")
FILE_NAME = "minesweeper.db"
READ_TIMEOUT_SECONDS, WRITE_TIMEOUT_SECONDS = 1.0, 5.0  # to wait for another window


def data_folder() -> Path:
    if folder := os.environ.get("MINESWEEPER_DATA_DIR"):
        return Path(folder).expanduser()
    import platformdirs

    return platformdirs.user_data_path("minesweeper", appauthor=False)


class Database:
    """Runs queries and changes, each in one transaction.

    It migrates an old file and salvages a damaged one.
    """

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.path = folder / FILE_NAME
        self._tell = tell
        self._salvaging = threading.Lock()

    def read(self, query: Callable[[sqlite3.Connection], Result]) -> Result:
        """Where there is no file yet, this reads an empty database and creates nothing."""
        try:
            return self._run_or_salvage(query, writing=False)
        except (sqlite3.Error, OSError) as error:
            raise StorageError(_("Cannot read {path}: {reason}", path=self.path, reason=error)) from error

    def write(self, change: Callable[[sqlite3.Connection], object]) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._run_or_salvage(change, writing=True)
        except (sqlite3.Error, OSError) as error:
            reason = getattr(error, "strerror", None) or error
            raise StorageError(_("Cannot save to {path}: {reason}", path=self.path, reason=reason)) from error

    def _run_or_salvage(self, work: Callable[[sqlite3.Connection], Result], *, writing: bool) -> Result:
        identity = self._identity()
        try:
            return self._run(work, writing=writing)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:  # SQLite may quote a garbled schema
            if not is_damage(error):
                raise
        with self._salvaging:
            if identity == self._identity():  # or another thread or window has dealt with it already
                self._salvage()
        return self._run(work, writing=writing)

    def _run(self, work: Callable[[sqlite3.Connection], Result], *, writing: bool) -> Result:
        target = self.path if writing or self.path.exists() else ":memory:"
        patience = WRITE_TIMEOUT_SECONDS if writing else READ_TIMEOUT_SECONDS
        with closing(sqlite3.connect(target, timeout=patience, isolation_level=None)) as connection:
            connection.execute("PRAGMA secure_delete = ON")  # or salvage could bring erased games back
            if self._checked_version(connection) < len(schema.MIGRATIONS):
                try:
                    schema.migrate(connection)
                except sqlite3.OperationalError:
                    if writing:
                        raise
                    return _read_migrated_copy(connection, work)
            with connection:
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                return work(connection)

    def _checked_version(self, connection: sqlite3.Connection) -> int:
        with connection:
            connection.execute("BEGIN")
            version = schema.version_of(connection)
            self._refuse_if_newer(version)
            tables = {
                name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            }
        is_new = version == 0 and not tables
        if not (is_new or (version > 0 and tables >= schema.TABLES)):
            raise Damaged
        return version

    def _refuse_if_newer(self, version: int) -> None:
        if version > len(schema.MIGRATIONS):
            raise StorageError(
                _(
                    "{path} is from a newer Minesweeper. It is left untouched, and nothing is saved.",
                    path=self.path,
                )
            )

    def _identity(self) -> int | None:
        return self.path.stat().st_ino if self.path.exists() else None

    def _salvage(self) -> None:
        """The damaged file stays in place until the new one is whole, so a crash meanwhile loses nothing."""
        # Rarely needed, so not imported at start-up.
        from minesweeper.storage.pages import stated_version
        from minesweeper.storage.salvage import salvage

        damaged = self.path.read_bytes()
        self._refuse_if_newer(stated_version(damaged))
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (self.path.with_name(f"minesweeper-damaged-{stamp}-{number}.db") for number in count(1))
        aside = next(name for name in names if not name.exists())
        mended = self.path.with_name(f"minesweeper-{os.urandom(8).hex()}.part")
        try:
            with closing(sqlite3.connect(mended, isolation_level=None)) as connection:
                saved = salvage(damaged, connection)
            aside.write_bytes(damaged)
            if (journal := Path(f"{self.path}-journal")).exists():
                journal.rename(f"{aside}-journal")
            mended.replace(self.path)
        except BaseException:
            mended.unlink(missing_ok=True)
            aside.unlink(missing_ok=True)
            raise
        self._tell(
            _(
                "Your saved data was damaged. Games carried over whole: {whole}. Without their replay: "
                "{result_only}. Known to be lost: {lost}. Settings carried over: {settings}. "
                "The damaged file is kept as {path}",
                path=aside,
                **saved._asdict(),
            )
        )


def _read_migrated_copy(old: sqlite3.Connection, query: Callable[[sqlite3.Connection], Result]) -> Result:
    """For a file of an earlier version that cannot be changed now, as in a read-only folder."""
    with old, closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        # Taking the read lock first bounds the wait: `backup` alone would try again for ever.
        old.execute("BEGIN")
        schema.version_of(old)
        old.backup(copy)
        schema.migrate(copy)
        return query(copy)
