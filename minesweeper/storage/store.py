"""The database as a running game uses it: writes happen on a thread, and trouble becomes a message."""

import sqlite3
import threading
import time
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from minesweeper.core.threads import run_in_background
from minesweeper.storage.database import Database
from minesweeper.storage.errors import StorageError, is_about_the_file

Result = TypeVar("Result")
Change = Callable[[sqlite3.Connection], object]
READ_WAIT_SECONDS = 0.5  # for which a read waits for the writes in hand
WRITE_DELAY_SECONDS = 0.005  # in which the window draws the move, without a thread competing


class _Pending(NamedTuple):
    change: Change
    subject: object


class Store:
    """Writing returns at once. Reading may wait, so the event loop leaves it to background work."""

    def __init__(self, folder: Path, tell: Callable[[str], None], log: Callable[[Exception], str]) -> None:
        """`tell` takes a message for the player. `log` records a fault, and returns such a message."""
        self.database = Database(folder, self._tell_once)
        self._tell, self._log = tell, log
        self._waiting: dict[Hashable, _Pending] = {}
        self._being_written: dict[Hashable, _Pending] = {}
        self._working = False
        self._condition = threading.Condition()
        self._told: set[str] = set()
        self._has_told_of_a_fault = False

    def write(self, key: Hashable, change: Change, subject: object = None) -> None:
        """A change replaces one with the same key that is still waiting, and goes to the end of the line.

        Until it is written, `unwritten` has its `subject`.
        """
        with self._condition:
            self._waiting.pop(key, None)
            self._waiting[key] = _Pending(change, subject)
            self._wake()

    def add(self, change: Change) -> None:
        """Write a change that replaces no other."""
        self.write(object(), change)

    def unwritten(self) -> dict[Hashable, object]:
        """The subjects of the changes that a read would not see, since they have failed or are held up."""
        with self._condition:
            self._condition.wait_for(lambda: not self._working, READ_WAIT_SECONDS)
            return {key: pending.subject for key, pending in (self._being_written | self._waiting).items()}

    def read(
        self, query: Callable[[sqlite3.Connection], Result], *, any_version: bool = False
    ) -> Result | None:
        """None, with a message, if the database cannot be read."""
        try:
            return self.read_or_raise(query, any_version=any_version)
        except StorageError as error:
            self._tell_once(str(error))
            return None

    def read_or_raise(
        self, query: Callable[[sqlite3.Connection], Result], *, any_version: bool = False
    ) -> Result:
        """Sees earlier writes, unless they are held up."""
        self.unwritten()
        return self.database.read(query, any_version=any_version)

    def flush(self) -> None:
        """Wait until all changes are written, or have failed. A write gives up on a lock by itself."""
        with self._condition:
            self._wake()
            self._condition.wait_for(lambda: not self._working)

    def _wake(self) -> None:
        if self._waiting and not self._working:
            self._working = True
            run_in_background(self._work)

    def _work(self) -> None:
        time.sleep(WRITE_DELAY_SECONDS)
        while batch := self._next_batch():
            try:
                self.database.write(partial(self._apply, [pending.change for pending in batch.values()]))
                self._told.clear()
            except StorageError as error:
                self._tell_once(str(error))
                self._keep_for_later(batch)
                return
            except Exception as error:
                self._report_fault(error)

    def _apply(self, changes: list[Change], connection: sqlite3.Connection) -> None:
        """A change that is itself at fault is dropped, so that it cannot hold up the others."""
        for change in changes:
            connection.execute("SAVEPOINT change")
            try:
                change(connection)
            except Exception as error:
                if is_about_the_file(error):
                    raise
                connection.execute("ROLLBACK TO change")
                self._report_fault(error)
            connection.execute("RELEASE change")

    def _next_batch(self) -> dict[Hashable, _Pending]:
        with self._condition:
            batch = self._being_written = self._waiting
            self._waiting = {}
            if not batch:
                self._go_idle()
            return batch

    def _keep_for_later(self, batch: dict[Hashable, _Pending]) -> None:
        """By the next write, the disk may have room again."""
        with self._condition:
            older = {key: change for key, change in batch.items() if key not in self._waiting}
            self._waiting = older | self._waiting
            self._go_idle()

    def _go_idle(self) -> None:
        self._working, self._being_written = False, {}
        self._condition.notify_all()

    def _report_fault(self, error: Exception) -> None:
        message = self._log(error)
        if not self._has_told_of_a_fault:
            self._has_told_of_a_fault = True
            self._tell(message)

    def _tell_once(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._tell(message)
