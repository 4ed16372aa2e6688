"""Backing up, importing and erasing the player's data, all off the event loop."""

import sqlite3
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path

from minesweeper.core.stopwatch import Clock
from minesweeper.play.work import Task, Worker
from minesweeper.storage.errors import StorageError, reason_of
from minesweeper.storage.folder import is_sqlite_file, stray_database
from minesweeper.storage.store import Store
from minesweeper.text.i18n import _, in_sequence

FIRST_CHECK_SECONDS, CHECK_INTERVAL_SECONDS = 5, 60  # for whether an automatic backup is due


class Safekeeping:
    """Its work goes on whichever screen is shown, and ends in a message for the player."""

    def __init__(
        self,
        store: Store,
        worker: Worker,
        tell: Callable[[str], None],
        clock: Clock,
        calendar: Callable[[], float],
    ) -> None:
        self._store, self._database, self._tell = store, store.database, tell
        self._clock, self._calendar = clock, calendar
        self._automatic: Task[None] = Task(worker)
        self._backing_up: Task[str] = Task(worker)
        self._importing: Task[str] = Task(worker)
        self._imports: deque[Callable[[], str]] = deque()
        self._next_check = clock() + FIRST_CHECK_SECONDS
        self.changes = 0  # counts the imports and erasures, after which all that was read is out of date
        if stray := stray_database(self._database.path.parent):
            self._queue(partial(self._take_in, stray))

    @property
    def is_importing(self) -> bool:
        return self._importing.busy

    def update(self) -> None:
        """After a failure, which is told, there are no more automatic backups until the next start."""
        if self._clock() >= self._next_check and not (self._automatic.busy or self._automatic.error):
            self._next_check = self._clock() + CHECK_INTERVAL_SECONDS
            work = partial(self._back_up_if_due, closing=False)
            self._automatic.start(work, partial(self._tell_outcome, self._automatic), after_frame=True)

    def close(self) -> None:
        self._backing_up.wait()
        if not self._automatic.error:
            with suppress(StorageError):  # there is no window left to tell it in
                self._back_up_if_due(closing=True)

    def back_up(self, folder: Path) -> None:
        """Write a copy for the player to keep, under a new name."""
        if not self._backing_up.busy:
            self._backing_up.start(
                partial(self._write_copy, folder), partial(self._tell_outcome, self._backing_up)
            )

    def can_import(self, path: Path) -> bool:
        return is_sqlite_file(path, self._database.path.parent)

    def import_database(self, path: Path) -> None:
        self._queue(partial(self._merge, path))

    def erase(self, *, with_training: bool) -> None:
        from minesweeper.storage.games import erase_history
        from minesweeper.storage.training import erase_training

        def erase(connection: sqlite3.Connection) -> None:
            erase_history(connection)
            if with_training:
                erase_training(connection)
            self._database.backups.erase()

        self._imports.clear()
        self._importing.cancel()
        self._store.write(erase, erase)
        self.changes += 1

    def _back_up_if_due(self, *, closing: bool) -> None:
        backups = self._database.backups
        try:
            if backups.is_due(closing=closing):
                self._store.read_or_raise(partial(backups.add, day=date.fromtimestamp(self._calendar())))
        except (StorageError, OSError) as error:
            raise StorageError(_("No automatic backup was made. {reason}", reason=error)) from error

    def _write_copy(self, folder: Path) -> str:
        stamp = time.strftime("%Y%m%d-%H%M%S", time.localtime(self._calendar()))
        names = (folder / f"minesweeper-backup-{stamp}-{number}.db" for number in count(1))
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path = next(name for name in names if not name.exists())
        except OSError as error:
            raise StorageError(
                _("Cannot save to {path}: {reason}", path=folder, reason=reason_of(error))
            ) from error
        self._store.flush()
        self._database.back_up_to(path)
        return _("Saved as {path}", path=path)

    def _queue(self, work: Callable[[], str]) -> None:
        self._imports.append(work)
        if not self._importing.busy:
            self._importing.start(self._imports.popleft(), self._on_imported)

    def _on_imported(self) -> None:
        self.changes += 1
        self._tell_outcome(self._importing)
        if self._imports:
            self._importing.start(self._imports.popleft(), self._on_imported)

    def _merge(self, path: Path, *, with_settings: bool = False) -> str:
        self._store.flush()
        added, known, damaged = self._database.merge_from(path, with_settings=with_settings)
        outcome = _(
            "Imported {name}. Games added: {added}. Already here: {known}.",
            name=path.name,
            added=added,
            known=known,
        )
        return in_sequence([outcome, _("Damaged and left out: {n}.", n=damaged)]) if damaged else outcome

    def _take_in(self, stray: Path) -> str:
        outcome = self._merge(stray, with_settings=True)
        stray.replace(stray.with_suffix(".merged"))
        return outcome

    def _tell_outcome(self, task: Task[str] | Task[None]) -> None:
        if message := task.error or task.result:
            self._tell(message)
