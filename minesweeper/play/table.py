"""All that one player has in front of them: settings, stored data, background work and the game in hand."""

import random
import time
from collections import deque
from collections.abc import Callable, Mapping
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from minesweeper.core.attempt import Attempt, Origin
from minesweeper.core.board import Board
from minesweeper.core.grid import Cell
from minesweeper.core.setup import Setup
from minesweeper.core.states import Outcome
from minesweeper.core.stopwatch import Clock
from minesweeper.play.events import Event, News
from minesweeper.play.log import log_fault
from minesweeper.play.settings import Family, Settings, stored_form
from minesweeper.play.work import Task, Worker
from minesweeper.storage import preferences
from minesweeper.storage.store import Store

if TYPE_CHECKING:
    from minesweeper.core.replay import Replay
    from minesweeper.play.autosave import Autosave
    from minesweeper.play.session import Session


class Table:
    """The top of the play layer.

    A window has one, and a test can play whole games on one without a window.
    """

    def __init__(
        self,
        folder: Path,
        clock: Clock = time.monotonic,
        calendar: Callable[[], float] = time.time,
        rng: random.Random | None = None,
        overrides: Mapping[str, object] | None = None,
    ) -> None:
        """`calendar` gives Unix time in seconds. `overrides` are settings for this run only."""
        self.folder, self.clock, self.calendar, self.rng = folder, clock, calendar, rng or random.Random()
        self.warnings: deque[str] = deque()  # for the player; any thread may add to them
        self.log = partial(log_fault, folder)
        self.worker = Worker(self.log)
        self.store = Store(folder, self.warnings.append, self.log)
        self.settings = Settings.from_stored(self.store.read(preferences.load) or {})
        vars(self.settings).update(overrides or {})
        self._saved_settings = dict(vars(self.settings))
        self.game: Session | None = None
        self.daily: Session | None = None  # it has a place of its own, so that the ordinary game can wait
        self.set_aside: Session | None = None  # it was well under way when the player started another
        self.stored_aside: int | None = None  # the same, for a game that is only in the database
        self.seen_since_aside: set[frozenset[Cell]] = set()  # the mines of the boards played or watched
        self._mistaken: list[Autosave] = []  # of the games begun and replaced since then
        self._autosaves: dict[Session, Autosave] = {}
        self._empty_board = Board(9, 9, 16)

    @property
    def board(self) -> Board:
        """The board that the menus and the game share."""
        return self.game.board if self.game else self._empty_board

    def setup(self, width: int, height: int, mine_count: int, family: Family = Family.MAIN) -> Setup:
        """This board under the player's current rules."""
        settings = self.settings
        mode, depth = (getattr(settings, family.value + name) for name in ("mode", "depth"))
        return Setup(width, height, mine_count, mode, settings.flag_to_win, depth, settings.strict).in_mode(
            mode
        )

    def under_present_rules(self, setup: Setup) -> Setup:
        """The settings may have changed since a game began."""
        return setup._replace(flag_to_win=self.settings.flag_to_win, strict=self.settings.strict).in_mode(
            setup.mode
        )

    def signed(self, replay: "Replay") -> "Replay":
        """One of the player's own games, with their name."""
        return replay._replace(player=self.settings.player)

    def today(self) -> date:
        return date.fromtimestamp(self.calendar())

    def now(self) -> int:
        """Unix time in milliseconds."""
        return round(self.calendar() * 1000)

    def end_of_today(self) -> int:
        return round(datetime.combine(self.today() + timedelta(1), datetime.min.time()).timestamp() * 1000)

    def game_for(self, day: date | None) -> "Session | None":
        """The game in hand on the daily board of this day, or for None the ordinary one."""
        game = self.daily if day else self.game
        return game if game and game.attempt.day == day else None

    def give_up_to_another_window(self, game: "Session") -> None:
        if game is self.game:
            self.game = None
        else:
            self.daily = None

    def new_game(self, setup: Setup, seed: int | None = None) -> "Session":
        origin = Origin.RANDOM if seed is None else Origin.SEED
        return self.begin(
            Attempt(setup, self.clock, origin), self.rng.getrandbits(64) if seed is None else seed
        )

    def play_again(self, game: "Session") -> "Session":
        old = game.attempt
        assert old.board.layout, "only a board that has its mines can be played again"
        return self.begin(
            Attempt(old.setup, self.clock, Origin.REPEAT, old.board.layout.mines, old.start, old.day)
        )

    def go_on_from(self, replay: "Replay") -> "Session":
        """Take a game up at the end of a replay. The result that it really had stands."""
        return self.begin(replay._replace(origin=Origin.CONTINUED).resumed(self.clock))

    def begin(self, attempt: Attempt, seed: int | None = None) -> "Session":
        """Make an attempt the game in hand, which is saved from its first move."""
        # These bring in the solver, which the first screen need not wait for.
        from minesweeper.play.autosave import Autosave
        from minesweeper.play.session import Session

        game = Session(self.worker, attempt, seed)
        self.settings.course_offered = True  # whoever has begun a game is not asked again
        if replaced := self.daily if attempt.day else self.game:
            replaced.leave()
        if attempt.day:
            self.daily = game
        else:
            if replaced and replaced.is_well_under_way:
                self.give_up_aside()
                self.set_aside = replaced
            elif replaced and (self.set_aside or self.stored_aside):
                self._mistaken.append(self._autosaves[replaced])
            if attempt.started and attempt.board.layout:
                self.note_seen(attempt.board.layout.mines)
            self.game = game
            game.listeners.append(self._on_event)
        kept = (self.game, self.daily, self.set_aside)
        self._autosaves = {
            session: autosave for session, autosave in self._autosaves.items() if session in kept
        }
        self._autosaves[game] = Autosave(game, self.store, self.worker, self.calendar)
        game.listeners += [self._autosaves[game].on_event, partial(self._learn_from, game)]
        return game

    def note_seen(self, mines: frozenset[Cell]) -> None:
        """Playing or watching the board of the game that is set aside is help with that game."""
        if self.set_aside and (layout := self.set_aside.board.layout) and layout.mines == mines:
            self.set_aside.attempt.assisted = True
        elif self.stored_aside:
            self.seen_since_aside.add(mines)

    def give_up_aside(self) -> None:
        self.set_aside = self.stored_aside = None
        self.seen_since_aside.clear()
        self._mistaken.clear()

    def take_back_new_game(self) -> None:
        """Return to the game that was set aside, as if the one in hand had never been begun."""
        if self.game:
            self.game.leave()
            autosave = self._autosaves.pop(self.game)
            self.game.listeners.remove(autosave.on_event)
            autosave.forget()
        for autosave in self._mistaken:
            autosave.forget()
        self.game = self.set_aside
        self.give_up_aside()
        if self.game:
            self._autosaves[self.game].save()

    def save_setting(self, name: str) -> None:
        """Changes are saved anyway. This also saves a value that was given for this run only."""
        value = stored_form(getattr(self.settings, name))
        self.store.write(name, partial(preferences.save, name=name, value=value))

    def update(self) -> bool:
        """Hand over finished work, and save changed settings. Returns whether any work had finished."""
        if vars(self.settings) != self._saved_settings:
            for name, value in vars(self.settings).items():
                if value != self._saved_settings[name]:
                    self.save_setting(name)
            self._saved_settings = dict(vars(self.settings))
        return self.worker.deliver()

    def close(self) -> None:
        for game in filter(None, (self.game, self.daily)):
            # This saves it once more: another window may have started a game while it waited behind a menu.
            game.leave()
        self.update()
        self.worker.cancel_all()
        self.store.flush()

    def _learn_from(self, game: "Session", event: Event) -> None:
        if event is News.ENDED and game.debrief:
            self.settings.has_won |= game.board.outcome is Outcome.WON
            Task[None](self.worker).start(partial(self._study, game.debrief.replay), after_frame=True)

    def _study(self, replay: "Replay") -> None:
        from minesweeper.play.learning import learn_from

        learn_from(replay, self.store, self.now(), self.end_of_today())

    def _on_event(self, event: Event) -> None:
        """Once the new game is in earnest, it was no mistake."""
        game = self.game
        if game is None or game is self.set_aside:
            return
        if game.attempt.started and game.board.layout:
            self.note_seen(game.board.layout.mines)
        if event is News.ENDED or game.is_well_under_way:
            self.give_up_aside()
