"""A question or a message over the screen that raised it."""

from collections.abc import Callable

import pygame
from pygame import FRect

from minesweeper.core.safe_text import printable
from minesweeper.i18n import _
from minesweeper.ui.canvas import TOP
from minesweeper.ui.card import button_row
from minesweeper.ui.keys import Command
from minesweeper.ui.scene import Scene
from minesweeper.ui.text import Weight
from minesweeper.ui.widgets import Label, Offer, Panel, Widget


class Dialog(Scene):
    """The focus starts on the way out, so that a stray Enter does no harm."""

    def __init__(
        self, parent: Scene, heading: str, text: str, confirm: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        super().__init__(parent.context, parent)
        self._heading, self._text, self._confirm = heading, printable(text), confirm
        self.focus = Command.BACK.name

    def refresh(self) -> None:
        super().refresh()
        if self.parent:
            self.parent.refresh()

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        # A board stays hidden, as it does in a pause, because its clock is stopped.
        if self.parent and not self.parent.hides_when_left:
            self.parent.draw(surface)
            surface.fill((70, 70, 80), special_flags=pygame.BLEND_RGB_MULT)
        else:
            super().draw_backdrop(surface)

    def build(self) -> list[Widget]:
        canvas = self.canvas
        box = canvas.column(520, canvas.height / 2 - 135, 270)
        inner = box.inflate(-52, -48)
        offers = [Offer(_("Cancel") if self._confirm else _("Close"), self.back, Command.BACK)]
        if self._confirm:
            offers.append(Offer(self._confirm[0], self._accept, Command.YES))
        return [
            Panel(box),
            Label(FRect(inner.x, inner.y, inner.w, 30), self._heading, 22, canvas.theme.text, Weight.BOLD),
            Label(
                FRect(inner.x, inner.y + 42, inner.w, inner.h - 96),
                self._text,
                16,
                canvas.theme.text,
                down=TOP,
            ),
            *button_row(offers, FRect(inner.x, inner.bottom - 42, inner.w, 42), 12),
        ]

    def _accept(self) -> None:
        if self._confirm:
            self._confirm[1]()
        self.back()
