"""Opening files, pasted text, stored games and arcade runs.

They are read in the background, and a bad one changes nothing.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from minesweeper.core.attempt import Attempt
from minesweeper.core.position import Position
from minesweeper.core.puzzle_names import PuzzleName
from minesweeper.core.replay import Replay
from minesweeper.play.arcade.opened import OpenedRun
from minesweeper.play.arcade.sharing import seed_in
from minesweeper.play.practice.sharing import puzzle_in
from minesweeper.play.table import Table
from minesweeper.play.work import Task

if TYPE_CHECKING:
    from minesweeper.formats.document import Document

Opened = Attempt | Replay | Position | OpenedRun | PuzzleName


def stored_game(table: Table, number: int) -> Replay:
    from minesweeper.storage.games import load

    return table.signed(table.store.read_or_raise(partial(load, number=number)))


class Opener:
    """Opens one thing at a time. The work imports the readers itself, so that start-up need not."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._task: Task[Opened] = Task(table.worker)

    @property
    def busy(self) -> bool:
        return self._task.busy

    def open(self, read: "Callable[[], Document]") -> None:
        def prepare() -> Opened:
            from minesweeper.play.files.imported import opened_as

            return opened_as(self._table, read())

        self._task.start(prepare)

    def open_file(self, path: Path) -> None:
        """A backup is imported instead."""
        if self._table.safekeeping.can_import(path):
            self._table.safekeeping.import_database(path)
            return

        def read() -> "Document":
            from minesweeper.formats.reading import open_document

            return open_document(path)

        self.open(read)

    def open_text(self, text: str) -> None:
        """A run's result starts a run with the same boards, and a puzzle's name opens that puzzle."""
        if name := puzzle_in(text):
            self._task.start(partial(PuzzleName.checked, *name))
            return
        if (seed := seed_in(text)) is not None:
            self.open_run(seed)
            return

        def read() -> "Document":
            from minesweeper.formats.reading import read_text

            return read_text(text)

        self.open(read)

    def open_run(self, seed: int | None = None, *, anew: bool = False) -> None:
        """With neither argument, the run that waits if there is one."""

        def prepare() -> Opened:
            from minesweeper.play.arcade.keeping import new_run, waiting_or_new_run

            return new_run(self._table, seed) if anew or seed is not None else waiting_or_new_run(self._table)

        self._task.start(prepare)

    def open_stored(self, number: int) -> None:
        self._task.start(partial(stored_game, self._table, number))

    def cancel(self) -> None:
        self._task.cancel()

    def collect(self) -> Opened | str | None:
        """What has been opened, or why it could not be, once. None while there is neither."""
        outcome = self._task.result or self._task.error
        if outcome:
            self._task.cancel()
        return outcome
