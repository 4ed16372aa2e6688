"""Keeping the database in step with a running game."""

import sqlite3
from collections.abc import Callable
from functools import partial

from minesweeper.core.replay import Replay
from minesweeper.play.debrief import Debrief
from minesweeper.play.events import Event, News
from minesweeper.play.session import Session
from minesweeper.play.work import Task, Worker
from minesweeper.storage import games, history, records
from minesweeper.storage.store import Store

Stored = tuple[history.Entry | None, records.Standing | None]


class Autosave:
    """Listens to a session. The event loop only takes a snapshot, and the store's thread writes it."""

    def __init__(self, session: Session, store: Store, worker: Worker, calendar: Callable[[], float]) -> None:
        self._session, self._store, self._calendar = session, store, calendar
        self._writer = session.attempt.identity
        self._reading_back: Task[Stored | None] = Task(worker)

    def on_event(self, event: Event) -> None:
        debrief = self._session.debrief
        if event is News.ENDED and debrief:
            self._save_result(debrief)
        elif event is not News.ADVISED:
            self.save()

    def save(self) -> None:
        attempt = self._session.attempt
        if attempt.in_progress:
            self._write(games.Save(self._writer, attempt.revision, Replay.of(attempt, self._now())))

    def forget(self) -> None:
        self._store.write(self._writer, partial(games.forget, writer=self._writer))

    def _now(self) -> int:
        return round(self._calendar() * 1000)

    def _write(self, entry: games.Save) -> None:
        self._store.write(self._writer, partial(games.save, entry=entry))

    def _save_result(self, debrief: Debrief) -> None:
        attempt = self._session.attempt
        debrief.replay = debrief.replay._replace(date=self._now())
        self._write(
            games.Save(
                self._writer, attempt.revision, debrief.replay, debrief.figures, attempt.may_set_record
            )
        )
        debrief.find_cause(partial(self._save_cause, debrief))
        self._reading_back.start(
            self._read_back, partial(self._adopt_what_is_stored, debrief), after_frame=True
        )

    def _save_cause(self, debrief: Debrief) -> None:
        if debrief.loss and debrief.loss.cause:
            change = partial(games.set_cause, writer=self._writer, cause=debrief.loss.cause)
            self._store.write((self._writer, "cause"), change)

    def _read_back(self) -> Stored | None:
        def query(connection: sqlite3.Connection) -> Stored:
            entry = history.written_by(connection, self._writer)
            return entry, records.standing(connection, entry) if entry and entry.ranked else None

        self._store.flush()
        return self._store.read(query)

    def _adopt_what_is_stored(self, debrief: Debrief) -> None:
        """Take the result from the stored row: another window may have changed it."""
        entry, standing = self._reading_back.result or (None, None)
        if entry is None:
            return
        session = self._session
        session.attempt.assisted |= entry.assisted
        debrief.replay = debrief.replay._replace(assisted=session.attempt.assisted, origin=entry.origin)
        session.standing = standing
        if standing and standing.is_record:
            session.report(News.RECORD_SET)
