"""Finding the game that Continue brings back."""

import sqlite3
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from minesweeper.core.attempt import MS_WORTH_KEEPING, OPENINGS_WORTH_KEEPING, Attempt
from minesweeper.core.setup import Setup
from minesweeper.play.table import Table
from minesweeper.play.work import Task
from minesweeper.storage import history
from minesweeper.text.i18n import _

if TYPE_CHECKING:
    from minesweeper.play.session import Session


class _Found(NamedTuple):
    stored: history.Entry | None
    taken_over: bool  # another window has carried on with the game in hand


class Unfinished:
    """This window's own game comes first, and can be continued even if it could not be saved."""

    def __init__(self, table: Table, day: date | None = None) -> None:
        """With a `day`, it looks for a game on that day's board instead of an ordinary one."""
        self._table, self._day = table, day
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
        query = partial(_find, day=self._day, own=(attempt.identity, len(attempt.moves)) if attempt else None)
        self._looking.start(partial(self._table.store.read, query), partial(self._note, then))

    def resume(
        self, then: Callable[["Session"], object], otherwise: Callable[[], object] = lambda: None
    ) -> None:
        """Put the game on the table and pass it to `then`. Where there is none, call `otherwise`."""
        self.look(partial(self._load, then, otherwise))

    def take_back_new_game(self, then: Callable[["Session"], object]) -> None:
        """Return to the last game, whether it is still on the table or only stored."""
        table = self._table
        if number := table.stored_aside:
            self._loading.start(partial(_stored_attempt, table, number), partial(self._go_back, number, then))
        else:
            table.take_back_new_game()
            if table.game:
                then(table.game)

    def cancel(self) -> None:
        self._looking.cancel()
        self._loading.cancel()
        self._stored = None

    def _in_hand(self) -> Attempt | None:
        game = self._table.game_for(self._day)
        return game.attempt if game and game.attempt.in_progress else None

    def _note(self, then: Callable[[], object]) -> None:
        self._stored, taken_over = self._looking.result or (None, False)
        if taken_over and (game := self._table.game_for(self._day)):
            self._table.give_up_to_another_window(game)
        if self._stored and not self._day and not self._in_hand() and not self._table.set_aside:
            is_well_under_way = (
                self._stored.time >= MS_WORTH_KEEPING or self._stored.moves >= OPENINGS_WORTH_KEEPING
            )
            self._table.stored_aside = self._stored.number if is_well_under_way else None
        then()

    def _load(self, then: Callable[["Session"], object], otherwise: Callable[[], object]) -> None:
        if self._in_hand() and (game := self._table.game_for(self._day)):
            then(game)
        elif self._stored:
            number = self._stored.number
            self._loading.start(
                partial(_stored_attempt, self._table, number), partial(self._take_over, number, then)
            )
        else:
            otherwise()

    def _go_back(self, number: int, then: Callable[["Session"], object]) -> None:
        """The new game is only given up once the stored one is known to be there, and unfinished."""
        table, attempt = self._table, self._loading.result
        if attempt is None or attempt.finished:
            table.give_up_aside()
            table.warnings.append(self._loading.error or _("That game has been finished in another window."))
            return
        attempt.assisted |= bool(
            attempt.board.layout and attempt.board.layout.mines in table.seen_since_aside
        )
        table.take_back_new_game()
        self._take_over(number, then)

    def _take_over(self, number: int, then: Callable[["Session"], object]) -> None:
        from minesweeper.storage.games import take_over

        table, attempt = self._table, self._loading.result
        if attempt is None:
            table.warnings.append(self._loading.error or "")
            return
        attempt.touched = True
        claim = partial(take_over, number=number, moves=len(attempt.moves), writer=attempt.identity)
        table.store.write((attempt.identity, "claim"), claim)
        game = table.begin(attempt)
        if game is table.game:
            table.give_up_aside()
        then(game)


# `games` is imported where it is needed, because the first screen should not wait for it.
def _find(connection: sqlite3.Connection, day: date | None, own: tuple[int, int] | None) -> _Found:
    """`own` is the writer and the move count of the game in hand."""
    stored = history.in_progress(connection, day)
    if own is None:
        return _Found(stored, taken_over=False)
    from minesweeper.storage.games import moves_when_displaced

    writer, moves = own
    return _Found(stored, moves_when_displaced(connection, writer) == moves)


def _stored_attempt(table: Table, number: int) -> Attempt:
    from minesweeper.storage.games import load

    return table.store.read_or_raise(partial(load, number=number)).resumed(table.clock)
