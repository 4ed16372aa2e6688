"""Keeping the database in step with an attempt. The event loop only takes a snapshot."""

import time
from functools import partial

from minesweeper.core.attempt import Attempt
from minesweeper.core.metrics import Figures
from minesweeper.core.replay import LossCause
from minesweeper.storage import games, history
from minesweeper.storage.games import Save, SavedGame
from minesweeper.storage.store import Store
from minesweeper.ui.context import Context

CLOCK_INTERVAL = 1000  # milliseconds


class Autosave:
    def __init__(self, store: Store, attempt: Attempt) -> None:
        self._store, self._attempt = store, attempt
        self._saved_time = attempt.stopwatch.read()

    def save(self, figures: Figures | None = None) -> None:
        """`figures` are given when the game is over."""
        attempt = self._attempt
        if not (attempt.in_progress or figures):
            return
        game, now = SavedGame.of(attempt), time.time_ns() // 1_000_000
        entry = Save(attempt.identity, attempt.revision, now, game, figures, attempt.may_set_record)
        self._store.write(attempt.identity, partial(games.save, entry=entry))
        self._saved_time = game.replay.time

    def keep_time(self) -> None:
        if self._attempt.stopwatch.read() - self._saved_time >= CLOCK_INTERVAL:
            self.save()

    def save_cause(self, cause: LossCause) -> None:
        """May be called from any thread."""
        writer = self._attempt.identity
        self._store.write((writer, "cause"), partial(games.set_cause, writer=writer, cause=cause))

    def earlier_best(self) -> int | None:
        attempt = self._attempt
        return self._store.read_or_raise(
            partial(history.best_time, setup=attempt.setup, except_writer=attempt.identity)
        )


def resume(context: Context, number: int) -> Attempt | None:
    """Bring a stored game back onto the shared board."""
    game = context.store.read(partial(games.load, number=number))
    if game is None:
        return None
    attempt = game.resume(context.board, context.clock)
    claim = partial(games.take_over, number=number, moves=len(attempt.moves), writer=attempt.identity)
    context.store.write((attempt.identity, "claim"), claim)
    return attempt
