"""What all scenes share."""

import random
import time
from collections.abc import Mapping
from functools import partial

import pygame

from minesweeper.core.attempt import Attempt
from minesweeper.core.board import Board
from minesweeper.core.setup import Setup
from minesweeper.core.stopwatch import Clock
from minesweeper.storage import history, preferences
from minesweeper.storage.database import data_folder
from minesweeper.storage.store import Store
from minesweeper.text.i18n import set_language, system_language
from minesweeper.ui.canvas import Canvas
from minesweeper.ui.keys import Keymap
from minesweeper.ui.notices import Notices
from minesweeper.ui.opener import Opener
from minesweeper.ui.settings import Settings, stored_form
from minesweeper.ui.sound import Speaker
from minesweeper.ui.theme import load_theme


class Context:
    def __init__(
        self,
        clock: Clock = time.monotonic,
        rng: random.Random | None = None,
        overrides: Mapping[str, object] | None = None,
    ) -> None:
        """`overrides` are settings for this run only."""
        self.clock = clock
        self.rng = rng or random.Random()
        self.store = Store(data_folder())
        self._system_language = system_language(
            locale["language"] for locale in pygame.system.get_pref_locales()
        )
        set_language(
            str((overrides or {}).get("language") or self._system_language)
        )  # for trouble with the database
        self.settings = Settings.from_stored(self.store.read(preferences.load) or {})
        vars(self.settings).update(overrides or {})
        self._saved_settings = dict(vars(self.settings))
        self.board = Board(9, 9, 16)
        self.attempt: Attempt | None = None  # the latest one on `board`
        self.canvas = Canvas(load_theme(self.settings.theme))
        self.keymap = Keymap(self.settings)
        self.speaker = Speaker(self.settings)
        self.notices = Notices(clock)
        self.opener = Opener(self)
        self._use_language()

    def setup(self, width: int, height: int, mine_count: int) -> Setup:
        """This board under the player's current rules."""
        return Setup(width, height, mine_count, self.settings.mode, self.settings.flag_to_win)

    def best_time(self, setup: Setup) -> int | None:
        return self.store.read(partial(history.best_time, setup=setup))

    def restyle(self) -> None:
        """Put the chosen theme and language into effect."""
        self.canvas.theme = load_theme(self.settings.theme)
        self._use_language()

    def _use_language(self) -> None:
        set_language(self.settings.language or self._system_language)

    def save_settings(self) -> None:
        """Write the settings that have changed since the last call."""
        if vars(self.settings) == self._saved_settings:
            return
        for name, value in vars(self.settings).items():
            if value != self._saved_settings[name]:
                self.store.write(name, partial(preferences.save, name=name, value=stored_form(value)))
        self._saved_settings = dict(vars(self.settings))
