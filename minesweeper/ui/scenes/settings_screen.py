"""The settings. Each is one button that steps through its values."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from minesweeper.core.setup import MODE_NAMES
from minesweeper.i18n import _
from minesweeper.storage.games import erase_history
from minesweeper.ui.canvas import Canvas, split_across
from minesweeper.ui.keys import Command
from minesweeper.ui.scenes.dialog import Dialog
from minesweeper.ui.scenes.page import PageScene
from minesweeper.ui.settings import WINDOW_SIZES
from minesweeper.ui.text import Weight
from minesweeper.ui.theme import Colour
from minesweeper.ui.widgets import Button, Offer, Style, Touch, Widget


class Option(Button):
    """A name over its value, with a switch beside it if it is on or off."""

    def __init__(self, offer: Offer, name: str, value: str, switch: bool | None = None) -> None:
        super().__init__(FRect(), offer._replace(style=Style.CARD), name)
        self._value, self._switch = value, switch

    def draw_content(self, canvas: Canvas, box: FRect, ink: Colour, faint: Colour, touch: Touch) -> None:
        theme = canvas.theme
        words = FRect(box.x + 14, box.centery - 20, box.w - (42 if self._switch is None else 70), 19)
        canvas.text(self.offer.label, words, 13.5, faint)
        canvas.text(self._value, words.move(0, 20), 16, ink, Weight.MEDIUM)
        if self._switch is None:
            canvas.text("›", FRect(box.right - 22, box.y, 14, box.h), 20, faint)
            return
        track = FRect(box.right - 52, box.centery - 11, 40, 22)
        canvas.box(track, theme.accent if self._switch else theme.muted, 11, line=0 if self._switch else 2)
        knob = FRect(track.x + (22 if self._switch else 4), track.y + 4, 14, 14)
        canvas.box(knob, theme.on_accent if self._switch else theme.muted, 7)


def grid_of(options: list[Option], box: FRect, columns: int) -> list[Widget]:
    """Fill the first column, then the next."""
    rows = -(-len(options) // columns)
    pitch = min(box.h / rows, 76)
    gap = max(4, pitch * 0.12)
    places = split_across(box, columns, gap * 1.3)
    for index, option in enumerate(options):
        column = places[index // rows]
        option.box = FRect(column.x, column.y + index % rows * pitch, column.w, pitch - gap)
    return list(options)


class SettingsScreen(PageScene):
    def heading(self) -> str:
        return _("Settings")

    def body(self, box: FRect) -> list[Widget]:
        sizes = {
            size: "{} × {}".format(*size)
            for size in sorted({*WINDOW_SIZES, self.context.settings.window_size})
        }
        options = [
            self._choice("mode", _("Mode"), {mode: _(name) for mode, name in MODE_NAMES.items()}),
            self._switch("flag_to_win", _("Flag every mine to win")),
            self._switch("question_marks", _("Question marks")),
            self._switch("click_to_chord", _("Click a number to chord")),
            self._switch("long_press", _("Long press to flag")),
            self._choice("animations", _("Animations"), {True: _("Full"), False: _("Reduced motion")}),
            self._choice("window_size", _("Window size"), sizes),
            Option(Offer(_("Games and records"), self._ask_to_erase), "erase", _("Erase history…")),
        ]
        return grid_of(options, box, 2)

    def _choice(self, name: str, label: str, values: Mapping[Any, str]) -> Option:
        settings, order = self.context.settings, list(values)
        current = getattr(settings, name)
        following = order[(order.index(current) + 1) % len(order)]
        return Option(Offer(label, partial(setattr, settings, name, following)), name, values[current])

    def _switch(self, name: str, label: str) -> Option:
        settings = self.context.settings
        on = getattr(settings, name)
        return Option(
            Offer(label, partial(setattr, settings, name, not on)), name, _("On") if on else _("Off"), on
        )

    def _ask_to_erase(self) -> None:
        text = _(
            "All finished games, records and replays will be deleted for good. "
            "Settings and a game in progress stay."
        )
        erase = partial(self.context.store.write, "erase", erase_history)
        self.go(Dialog(self, _("Erase your history?"), text, [Offer(_("Erase"), erase, Command.YES)]))
