"""Pieces that the menus share: the logo, the large cards, and the choice of mode."""

import random
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

import pygame
from pygame import FRect

from minesweeper.core.setup import DEPTH_NAMES, MODE_NAMES, Mode
from minesweeper.play.settings import Family, Settings
from minesweeper.text.i18n import _
from minesweeper.ui.context import Context
from minesweeper.ui.keys import Command
from minesweeper.ui.kit import art
from minesweeper.ui.kit.canvas import CENTRE, Canvas, split_across
from minesweeper.ui.kit.scene import Shortcuts
from minesweeper.ui.kit.speech import Node, sentences
from minesweeper.ui.kit.text import Weight
from minesweeper.ui.kit.theme import Colour, Theme
from minesweeper.ui.kit.widgets import Button, Label, Offer, Panel, Picture, Style, Touch, Widget

MENU_WIDTH = 720


class MenuFrame:
    """The rows of a menu, centred in the window and tightened in a small one."""

    def __init__(self, canvas: Canvas, *, with_choices: bool = False) -> None:
        """A menu `with_choices` has shorter cards, and two rows under them for the mode and the depth."""
        self.canvas = canvas
        height = min(canvas.height, 640)
        roomy = (height - 500) / 140

        def row(top: tuple[float, float], size: tuple[float, float]) -> FRect:
            y, h = (tight + (loose - tight) * roomy for tight, loose in (top, size))
            return canvas.column(MENU_WIDTH, (canvas.height - height) / 2 + y, h)

        self.logo = row((36, 54), (42, 56))
        self.subtitle = row((88, 130), (28, 30))
        self.cards = row((126, 184), (240, 290))
        self.controls = row((380, 500), (42, 44))
        self.links = row((440, 570), (42, 46))
        if with_choices:
            self.cards = row((122, 172), (226, 280))
            self.controls = row((358, 472), (40, 44))
            self.depths = row((404, 526), (40, 44))
            self.promise = row((450, 578), (42, 42))
        self.gap = 12 if canvas.compact else 24

    def heading(self, subtitle: str) -> list[Widget]:
        muted = self.canvas.theme.muted
        return [
            Picture(self._draw_logo),
            Label(self.subtitle, subtitle, 18, muted, Weight.MEDIUM, CENTRE, live=True),
        ]

    def choices(self, context: Context, family: Family) -> list[Widget]:
        """The mode, the depth where it applies, and one line that says what to expect."""
        rules, prefix = context.table.setup(0, 0, 0, family), family.value
        widgets = self._row_of_choices(context, self.controls, prefix + "mode", MODE_NAMES, Command.NEXT_MODE)
        line = self.depths
        if rules.mode is Mode.NO_GUESS:
            widgets += self._row_of_choices(
                context, self.depths, prefix + "depth", DEPTH_NAMES, Command.NEXT_DEPTH
            )
            line = self.promise
        promise = rules.promise()
        return [*widgets, Label(line, promise, 15, self.canvas.theme.muted, Weight.MEDIUM, CENTRE, live=True)]

    def _row_of_choices(
        self, context: Context, row: FRect, setting: str, names: Mapping[Any, str], command: Command
    ) -> list[Widget]:
        track = row.inflate(min(0, 495 - row.w), 0)
        widgets: list[Widget] = [Panel(track, 12)]
        for value, box in zip(names, split_across(track.inflate(-8, -8), len(names), 2), strict=True):
            style = Style.CHOSEN if value is getattr(context.settings, setting) else Style.OPTION
            offer = Offer(_(names[value]), partial(setattr, context.settings, setting, value), style=style)
            widgets.append(Button(box, offer, value.value))
        key = FRect(track.right + 10, track.y, 24, track.h)
        return [
            *widgets,
            Label(key, context.keymap.caption(command), 12, self.canvas.theme.muted, Weight.MEDIUM),
        ]

    def _draw_logo(self, canvas: Canvas) -> None:
        name, size = _("Minesweeper").upper(), self.logo.h
        width = canvas.text_width(name, size * 0.8, Weight.BOLD)
        left = self.logo.centerx - (width + size * 1.25) / 2
        theme = canvas.theme
        canvas.icon(
            "mine", (left + size / 2, self.logo.centery), size * 1.05, theme.accent_text, theme.background
        )
        canvas.text(
            name, FRect(left + size * 1.25, self.logo.y, width, size), size * 0.8, theme.text, Weight.BOLD
        )


class BoardCard(Button):
    """A large button with a small picture of its board."""

    def __init__(self, box: FRect, offer: Offer, size: tuple[int, int], mines: int, details: str) -> None:
        super().__init__(box, offer if offer.style is Style.UNAVAILABLE else offer._replace(style=Style.CARD))
        self._size, self._mines, self._details = size, mines, details

    def node(self, key: str) -> Node:
        return super().node(key)._replace(description=sentences(self._details))

    def draw_content(self, canvas: Canvas, box: FRect, ink: Colour, faint: Colour, touch: Touch) -> None:
        canvas.text(touch.key, FRect(box.x + 13, box.y + 10, 20, 20), 13, faint, Weight.MEDIUM)
        columns, rows = self._size
        step = min(box.w * (0.7 if columns == rows else 0.88) / columns, box.h * 0.53 / rows)
        picture = _miniature(canvas.theme, columns, rows, self._mines, int(step * canvas.scale))
        art.blit_centred(canvas.surface, picture, (canvas.px(box.centerx), canvas.px(box.y + box.h * 0.365)))
        title = FRect(box.x + 8, box.y + box.h * 0.65, box.w - 16, box.h * 0.14)
        canvas.text(self.offer.label, title, box.h * 0.097, ink, Weight.BOLD, CENTRE)
        details = FRect(title.x, title.bottom, title.w, box.h * 0.16)
        canvas.text(self._details, details, 13.5, faint, Weight.MEDIUM, CENTRE)


@lru_cache(12)
def _miniature(theme: Theme, columns: int, rows: int, mines: int, step: int) -> pygame.Surface:
    inner = step - max(1, round(step * 0.14))
    picture = pygame.Surface((step * columns, step * rows), pygame.SRCALPHA)
    radius = round(inner * 0.2 * theme.roundness)
    plain, mined = (pygame.Surface((inner, inner), pygame.SRCALPHA) for _tile in range(2))
    art.rounded_box(plain, plain.get_rect(), theme.tile_edge if theme.bevelled else theme.tile, radius)
    art.rounded_box(mined, mined.get_rect(), theme.flag, inner // 2)
    order = random.Random(columns).sample(range(columns * rows), columns * rows)
    for rank, index in enumerate(order):
        picture.blit(mined if rank < mines else plain, (index % columns * step, index // columns * step))
    return picture


def choice_shortcuts(settings: Settings, family: Family) -> Shortcuts:
    def step(setting: str, values: list[object]) -> None:
        setattr(settings, setting, values[(values.index(getattr(settings, setting)) + 1) % len(values)])

    shortcuts: Shortcuts = {Command.NEXT_MODE: partial(step, family.value + "mode", list(MODE_NAMES))}
    if getattr(settings, family.value + "mode") is Mode.NO_GUESS:
        shortcuts[Command.NEXT_DEPTH] = partial(step, family.value + "depth", list(DEPTH_NAMES))
    return shortcuts
