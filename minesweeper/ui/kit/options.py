"""The buttons of the settings screens."""

from pygame import FRect

from minesweeper.ui.kit.canvas import Canvas, split_across
from minesweeper.ui.kit.text import Weight
from minesweeper.ui.kit.theme import Colour
from minesweeper.ui.kit.widgets import Button, Offer, Style, Touch, Widget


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
