"""Animations. They are drawn over a board that has already changed, so they never hold up input."""

import math
import random
from functools import lru_cache
from typing import NamedTuple

import pygame

from minesweeper.core.board import MINE, Board
from minesweeper.core.grid import Cell
from minesweeper.core.states import FLAGGED, OPEN, Outcome
from minesweeper.core.stopwatch import Clock
from minesweeper.ui.board.tiles import Tiles
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.board.viewport import Viewport
from minesweeper.ui.kit import art
from minesweeper.ui.kit.pen import Pen

RIPPLE_STEP_SECONDS, RIPPLE_LONGEST_SECONDS = 0.022, 0.22
MELT_SECONDS, POP_SECONDS, BLAST_SECONDS = 0.12, 0.16, 0.3
CHAIN_LONGEST_SECONDS, CONFETTI_SECONDS = 0.9, 2.0
CONFETTI_DELAY_SECONDS = 0.03
MOST_ANIMATED_CELLS = 700
MELT_FRAMES = (1.0, 0.85, 0.65, 0.45, 0.3, 0.15)  # how much of the cover is left
BLAST_FRAMES = (0.5, 0.9, 1.25, 1.35, 1.1, 0.7)
POP_FRAMES = (0.4, 0.62, 0.82, 0.76, 0.68)


class Scrap(NamedTuple):
    """A piece of confetti, in shares of the board's size."""

    x: float
    speed_x: float
    speed_y: float
    spin: float
    colour: int


class Effects:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._now = clock()  # the moment that is drawn
        self.clear()

    def clear(self) -> None:
        # When each cell's animation starts.
        self._melts: dict[Cell, float] = {}
        self._pops: dict[Cell, float] = {}
        self._blasts: dict[Cell, float] = {}
        self._volleys = 0  # of confetti
        self._won_at = 0.0

    def update(self) -> bool:
        """Drop what is over, whether or not it is being drawn. Returns whether anything was still moving."""
        if not (self._melts or self._pops or self._blasts or self._volleys):
            return False
        now = self._now = self._clock()
        self._melts = {cell: start for cell, start in self._melts.items() if now - start < MELT_SECONDS}
        self._pops = {cell: start for cell, start in self._pops.items() if now - start < POP_SECONDS}
        self._blasts = {cell: start for cell, start in self._blasts.items() if now - start < BLAST_SECONDS}
        if now - self._won_at > CONFETTI_SECONDS:
            self._volleys = 0
        return True

    def show_move(self, board: Board, viewport: Viewport, origin: Cell, changed: list[Cell]) -> None:
        now = self._clock()
        columns, rows = viewport.visible()
        first_x, first_y = changed[0]
        self._pops.pop(changed[0], None)
        if board.open_status[first_y][first_x] == FLAGGED:
            self._pops[changed[0]] = now
        elif board.open_status[first_y][first_x] == OPEN and len(changed) <= MOST_ANIMATED_CELLS:
            # Half over at once where the player clicked, so that the number can be read on the first frame.
            self._melts |= _wave(
                changed, origin, now - MELT_SECONDS * 0.6, RIPPLE_STEP_SECONDS, RIPPLE_LONGEST_SECONDS
            )
        if board.outcome is Outcome.LOST:
            mines = [
                (x, y)
                for y in rows
                for x in columns
                if board.status[y][x] == MINE and board.open_status[y][x] != FLAGGED
            ]
            self._blasts = _wave(mines[:MOST_ANIMATED_CELLS], origin, now, 0.09, CHAIN_LONGEST_SECONDS)
        elif board.outcome is Outcome.WON:
            self.celebrate()

    def draw(self, view: BoardView) -> None:
        now, pen, viewport, tiles, theme = (
            self._now,
            view.canvas.pen,
            view.viewport,
            view.tiles,
            view.canvas.theme,
        )
        for cell, start in self._melts.items():
            # Fading leaves the number readable underneath.
            if opened := view.tile_at(cell):
                view.put(
                    tiles.half_covered[opened, _frame_at(MELT_FRAMES, (now - start) / MELT_SECONDS)], cell
                )
        for cell, start in self._pops.items():
            view.put(
                tiles.remember(_growing_flag, _frame_at(POP_FRAMES, (now - start) / POP_SECONDS), True), cell
            )
        for cell, start in self._blasts.items():
            if now < start:
                view.put(tiles.closed, cell)
            else:
                box = viewport.box_of(cell)
                size = round(box.w * _frame_at(BLAST_FRAMES, (now - start) / BLAST_SECONDS))
                pen.picture_centred(art.icon("burst", size, theme.flag, theme.accent), box.center)
        self._draw_confetti(pen, viewport.shown, tiles, now - self._won_at)

    def celebrate(self, volleys: int = 1) -> None:
        """It begins a moment later, so that the frame with the winning move does not wait for it."""
        self._won_at, self._volleys = self._clock() + CONFETTI_DELAY_SECONDS, volleys

    def _draw_confetti(self, pen: Pen, area: pygame.Rect, tiles: Tiles, age: float) -> None:
        if age <= 0 or not self._volleys:
            return
        size = tiles.canvas.px(9)
        for scrap in _confetti(self._won_at, self._volleys):
            x = area.x + area.w * (scrap.x + scrap.speed_x * age)
            y = area.bottom + area.h * (scrap.speed_y * age + 1.15 * age * age)
            turn = math.sin(age * scrap.spin)
            piece = pygame.Rect(x, y, 2 + size * abs(turn), 2 + size * (1 - abs(turn) * 0.6))
            pen.fill(piece, tiles.theme.numbers[scrap.colour])


@lru_cache(1)
def _confetti(seed: float, volleys: int) -> list[Scrap]:
    rng = random.Random(seed)
    return [
        Scrap(
            side, (0.5 - side) * rng.uniform(0.1, 1.5), -rng.uniform(0.9, 2.1), rng.uniform(5, 14), index % 6
        )
        for index in range(60 * volleys)
        for side in (0, 1)
    ]


def _frame_at(frames: tuple[float, ...], progress: float) -> float:
    return frames[max(0, min(int(progress * len(frames)), len(frames) - 1))]


def _growing_flag(tiles: Tiles, share: float, _flagged: bool) -> pygame.Surface:
    return tiles.with_icon(tiles.closed, "flag", share, tiles.theme.on_tile, tiles.theme.flag)


def _wave(cells: list[Cell], origin: Cell, start: float, step: float, longest: float) -> dict[Cell, float]:
    """Start times that spread outwards from `origin`."""
    distances = [math.dist(cell, origin) for cell in cells]
    step = min(step, longest / (max(distances, default=0) or 1))
    return {cell: start + distance * step for cell, distance in zip(cells, distances, strict=True)}
