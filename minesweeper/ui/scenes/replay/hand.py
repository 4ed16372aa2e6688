"""The pointer of a replay: where it has just been, and which buttons are down."""

from itertools import pairwise

import pygame

from minesweeper.core.moves import LEFT_BUTTON, POINTER_UNITS, RIGHT_BUTTON, PointerSample
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.kit import art
from minesweeper.ui.kit.canvas import Point


def draw_hand(view: BoardView, path: list[PointerSample], point: Point) -> None:
    canvas, theme = view.canvas, view.canvas.theme
    x, y = view.viewport.pixel_at(point)
    pixels = [
        view.viewport.pixel_at(((at.x + 0.5) / POINTER_UNITS, (at.y + 0.5) / POINTER_UNITS)) for at in path
    ]
    for start, end in pairwise([*pixels, (x, y)]):
        if line := view.viewport.shown.clipline(start, end):
            pygame.draw.aaline(canvas.surface, theme.accent_text, *line, max(2, canvas.px(2)))
    if buttons := path[-1].buttons if path else 0:
        # A disc for the left button, a ring for the right one, and both for a chord.
        if buttons != RIGHT_BUTTON:
            pygame.draw.aacircle(canvas.surface, theme.accent_text, (x, y), canvas.px(7))
        if buttons != LEFT_BUTTON:
            pygame.draw.aacircle(canvas.surface, theme.flag, (x, y), canvas.px(13), canvas.px(3))
    canvas.surface.blit(art.icon("pointer", canvas.px(26), "#FFFFFF"), (x - 2, y - 2))
