"""Dividing the window between the board, the card and the buttons, so that the board keeps the space."""

from typing import NamedTuple

from pygame import FRect

from minesweeper.ui.board.view import RIM
from minesweeper.ui.board.viewport import LARGEST_FITTED_CELL, SMALLEST_CELL
from minesweeper.ui.kit.canvas import Canvas
from minesweeper.ui.kit.card import button_row
from minesweeper.ui.kit.widgets import Offer, Widget

STRIP_HEIGHT = 148
NARROWEST_BUTTON = 130
WORTH_MOVING = 1.15  # how much larger the cells must get for the panel to leave the side
STRIP_MAY_COST = 1.3  # and how much smaller they may be while the strip is shown


class Arrangement(NamedTuple):
    header: FRect
    board: FRect
    card: FRect | None
    buttons: list[Widget]


def arrange(
    canvas: Canvas, columns: int, rows: int, offers: list[Offer], footer: float, *, folded: bool
) -> Arrangement:
    """`footer` is a height to keep free at the bottom. A `folded` card gets no strip under a wide board."""
    margin, gap, button = (12, 6, 36) if canvas.compact else (30, 11, 44)
    header = FRect(margin, margin * 0.8, canvas.width - 2 * margin, 42 if canvas.compact else 48)
    top = header.bottom + gap + 2
    body = FRect(margin, top, header.w, canvas.height - margin - footer - top)

    def cell_size(area: FRect) -> float:
        return min((area.w - 2 * RIM) / columns, (area.h - 2 * RIM) / rows, LARGEST_FITTED_CELL)

    def stack(lines: list[list[Offer]], area: FRect) -> tuple[list[Widget], FRect]:
        """Buttons along the bottom of `area`, and what is left above them."""
        rest = FRect(area.x, area.y, area.w, area.h - len(lines) * (button + gap))
        widgets = []
        for index, line in enumerate(lines):
            widgets += button_row(
                line, FRect(area.x, rest.bottom + gap + index * (button + gap), area.w, button), gap
            )
        return widgets, rest

    unused = body.w - cell_size(body) * columns - 2 * RIM - 2.4 * gap
    side_width = max(250, min(max(body.w * 0.32, unused), 340))
    beside = FRect(body.x, body.y, body.w - side_width - 2.4 * gap, body.h)
    buttons, above = stack(_even_lines(offers, int(body.w // NARROWEST_BUTTON)), body)
    above_strip = FRect(above.x, above.y, above.w, above.h - STRIP_HEIGHT - gap)
    # The choice does not depend on whether the card is folded, so the buttons never move.
    gains = cell_size(above) > cell_size(beside) * WORTH_MOVING and cell_size(
        above_strip
    ) * STRIP_MAY_COST > cell_size(beside)
    if gains or max(cell_size(beside), cell_size(above)) < SMALLEST_CELL:
        strip = None if folded else FRect(body.x, above_strip.bottom + gap, body.w, STRIP_HEIGHT)
        return Arrangement(
            header, (above if folded else above_strip).inflate(-2 * RIM, -2 * RIM), strip, buttons
        )

    if cell_size(beside) >= SMALLEST_CELL:
        # Close the gap that a narrow board would leave.
        spare = beside.w - max(cell_size(beside) * columns + 2 * RIM + 1, min(beside.w, 420))
        beside = FRect(beside.x + spare / 2, beside.y, beside.w - spare, beside.h)
    side = FRect(beside.right + 2.4 * gap, body.y, side_width, body.h)
    buttons, card_box = stack(_even_lines(offers, 2), side)
    header = FRect(beside.x, header.y, side.right - beside.x, header.h)
    return Arrangement(header, beside.inflate(-2 * RIM, -2 * RIM), card_box, buttons)


def _even_lines(offers: list[Offer], most: int) -> list[list[Offer]]:
    count = -(-len(offers) // most)
    return [offers[len(offers) * line // count : len(offers) * (line + 1) // count] for line in range(count)]
