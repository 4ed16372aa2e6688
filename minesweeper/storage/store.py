"""The database as the window uses it: writes happen on a thread, and trouble becomes a message."""

import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import TypeVar

from minesweeper.storage.database import Database, StorageError

Result = TypeVar("Result")
Change = Callable[[sqlite3.Connection], object]
READ_WAIT, CLOSE_WAIT = 0.5, 8.0  # seconds to wait for writes in hand
HEAD_START = 0.005  # seconds in which the window draws the move, without a thread competing
REST_FACTOR = 10


class Store:
    def __init__(self, folder: Path) -> None:
        self.messages: deque[str] = deque()  # for the player
        self._database = Database(folder, self.messages.append)
        self._waiting: dict[Hashable, Change] = {}
        self._working = False
        self._condition = threading.Condition()
        self._unreadable_until = 0.0
        self._told: set[str] = set()

    def write(self, key: Hashable, change: Change) -> None:
        """Returns at once. A change replaces one with the same key that is still waiting."""
        with self._condition:
            self._waiting[key] = change
            self._wake()

    def read(self, query: Callable[[sqlite3.Connection], Result]) -> Result | None:
        """Sees earlier writes. None, with a message, if the database cannot be read."""
        began = time.monotonic()
        if began < self._unreadable_until:
            return None
        try:
            return self.read_or_raise(query)
        except StorageError as error:
            self._tell(str(error))
            # A lock that outlasted one wait would freeze the window again at every read.
            if (waited := time.monotonic() - began) > READ_WAIT:
                self._unreadable_until = began + waited * REST_FACTOR
            return None

    def read_or_raise(self, query: Callable[[sqlite3.Connection], Result]) -> Result:
        with self._condition:
            self._condition.wait_for(lambda: not self._working, READ_WAIT)
        return self._database.read(query)

    def flush(self) -> None:
        with self._condition:
            self._wake()
            self._condition.wait_for(lambda: not self._working, CLOSE_WAIT)

    def _wake(self) -> None:
        if self._waiting and not self._working:
            self._working = True
            threading.Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        time.sleep(HEAD_START)
        while batch := self._next_batch():
            try:
                self._database.write(lambda connection: [change(connection) for change in batch.values()])
                self._told.clear()
            except StorageError as error:
                self._tell(str(error))
                with self._condition:
                    # Kept for the next write, by when the disk may have room again.
                    self._waiting = batch | self._waiting
                    self._rest()
                return

    def _next_batch(self) -> dict[Hashable, Change]:
        with self._condition:
            batch, self._waiting = self._waiting, {}
            if not batch:
                self._rest()
            return batch

    def _rest(self) -> None:
        self._working = False
        self._condition.notify_all()

    def _tell(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self.messages.append(message)
