"""The settings. Each is one button that steps through its values."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from minesweeper.core.setup import MODE_NAMES
from minesweeper.play.settings import THEME_NAMES, VOLUMES, WINDOW_SIZES
from minesweeper.storage.games import erase_history
from minesweeper.storage.training import erase_training
from minesweeper.text.i18n import _, language_name, languages
from minesweeper.ui.destinations import Ask, Place
from minesweeper.ui.keys import Command
from minesweeper.ui.kit.options import Option, grid_of
from minesweeper.ui.kit.widgets import Offer, Widget
from minesweeper.ui.scenes.page import PageScreen
from minesweeper.ui.sound import Effect


class SettingsScreen(PageScreen):
    def heading(self) -> str:
        return _("Settings")

    def body(self, box: FRect) -> list[Widget]:
        sizes = {
            size: "{} × {}".format(*size)
            for size in sorted({*WINDOW_SIZES, self.context.settings.window_size})
        }
        options = [
            self._choice("mode", _("Mode"), {mode: _(name) for mode, name in MODE_NAMES.items()}),
            self._switch("strict", _("Strict rule")),
            self._switch("flag_to_win", _("Flag every mine to win")),
            self._switch("question_marks", _("Question marks")),
            self._switch("click_to_chord", _("Click a number to chord")),
            self._switch("long_press", _("Long press to flag")),
            self._switch("keys_at_pointer", _("Keys act under the pointer")),
            Option(Offer(_("Keys"), partial(self.go, Place.KEYS)), "keys", _("Change…")),
            self._choice(
                "language",
                _("Language"),
                {"": _("Same as the system")} | {code: language_name(code) for code in languages()},
            ),
            self._choice("theme", _("Theme"), {theme: _(name) for theme, name in THEME_NAMES.items()}),
            self._choice("volume", _("Volume"), {volume: f"{volume}%" for volume in VOLUMES}),
            self._switch("muted", _("Mute")),
            self._choice("animations", _("Animations"), {True: _("Full"), False: _("Reduced motion")}),
            self._choice("window_size", _("Window size"), sizes),
            self._switch("full_screen", _("Full screen")),
            Option(Offer(_("Games and records"), self._ask_to_erase), "erase", _("Erase history…")),
        ]
        return grid_of(options, box, 2)

    def _choice(self, name: str, label: str, values: Mapping[Any, str]) -> Option:
        settings, order = self.context.settings, list(values)
        current = getattr(settings, name)
        following = order[(order.index(current) + 1) % len(order)]
        return Option(Offer(label, partial(self._set, name, following)), name, values[current])

    def _switch(self, name: str, label: str) -> Option:
        settings = self.context.settings
        on = getattr(settings, name)
        return Option(Offer(label, partial(self._set, name, not on)), name, _("On") if on else _("Off"), on)

    def _set(self, name: str, value: object) -> None:
        setattr(self.context.settings, name, value)
        self.context.restyle()
        if name in ("volume", "muted"):
            self.context.speaker.play(Effect.CASCADE)

    def _ask_to_erase(self) -> None:
        text = _(
            "All finished games, records and replays will be deleted for good. "
            "Settings and a game in progress stay. Your training stays too, unless you choose to erase it."
        )
        erase = partial(self.table.store.write, "erase", erase_history)

        def erase_all() -> None:
            erase()
            self.table.store.write("erase training", erase_training)
            self.context.settings.knows_rules = False

        choices = [
            Offer(_("Erase games"), erase, Command.YES),
            Offer(_("Erase training too"), erase_all, Command.TRAIN),
        ]
        self.go(Ask(_("Erase your history?"), text, choices))
