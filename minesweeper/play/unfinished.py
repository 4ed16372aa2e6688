"""Finding the game that Continue brings back."""

import sqlite3
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from minesweeper.core.attempt import Attempt
from minesweeper.core.setup import Setup
from minesweeper.play.table import Table
from minesweeper.play.work import Task
from minesweeper.storage import history


class _Found(NamedTuple):
    stored: history.Entry | None
    taken_over: bool  # another window has carried on with the game in hand


class Unfinished:
    """This window's own game comes first, and can be continued even if it could not be saved."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._looking: Task[_Found | None] = Task(table.worker)
        self._loading: Task[Attempt] = Task(table.worker)
        self._stored: history.Entry | None = None

    @property
    def summary(self) -> tuple[Setup, int] | None:
        """The kind of game and its time, if there is one to continue."""
        if attempt := self._in_hand():
            return attempt.setup, attempt.stopwatch.read()
        return (self._stored.setup, self._stored.time) if self._stored else None

    def look(self, then: Callable[[], object] = lambda: None) -> None:
        attempt = self._in_hand()
        query = partial(_find, own=(attempt.identity, len(attempt.moves)) if attempt else None)
        self._looking.start(partial(self._table.store.read, query), partial(self._note, then))

    def resume(self, then: Callable[[], object]) -> None:
        """Make it the table's game, and then call `then`. Where there is none, nothing happens."""
        self.look(partial(self._load, then))

    def cancel(self) -> None:
        self._looking.cancel()
        self._loading.cancel()
        self._stored = None

    def _in_hand(self) -> Attempt | None:
        game = self._table.game
        return game.attempt if game and game.attempt.in_progress else None

    def _note(self, then: Callable[[], object]) -> None:
        self._stored, taken_over = self._looking.result or (None, False)
        if taken_over:
            self._table.game = None
        then()

    def _load(self, then: Callable[[], object]) -> None:
        if self._in_hand():
            then()
        elif self._stored:
            number = self._stored.number
            self._loading.start(
                partial(_stored_attempt, self._table, number), partial(self._take_over, number, then)
            )

    def _take_over(self, number: int, then: Callable[[], object]) -> None:
        from minesweeper.storage.games import take_over

        table, attempt = self._table, self._loading.result
        if attempt is None:
            table.warnings.append(self._loading.error or "")
            return
        attempt.touched = True
        claim = partial(take_over, number=number, moves=len(attempt.moves), writer=attempt.identity)
        table.store.write((attempt.identity, "claim"), claim)
        table.begin(attempt)
        table.set_aside = None
        then()


# `games` is imported where it is needed, because the first screen should not wait for it.
def _find(connection: sqlite3.Connection, own: tuple[int, int] | None) -> _Found:
    """`own` is the writer and the move count of the game in hand."""
    stored = history.in_progress(connection)
    if own is None:
        return _Found(stored, taken_over=False)
    from minesweeper.storage.games import moves_when_displaced

    writer, moves = own
    return _Found(stored, moves_when_displaced(connection, writer) == moves)


def _stored_attempt(table: Table, number: int) -> Attempt:
    from minesweeper.storage.games import load

    return table.store.read_or_raise(partial(load, number=number)).resumed(table.clock)
