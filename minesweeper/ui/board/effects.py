"""Animations. They are drawn over a board that has already changed, so they never hold up input."""

import math
import random
from typing import NamedTuple

import pygame

from minesweeper.core.board import MINE, Board
from minesweeper.core.grid import Cell
from minesweeper.core.states import FLAGGED, OPEN, Outcome
from minesweeper.core.stopwatch import Clock
from minesweeper.ui.board.tiles import Tiles
from minesweeper.ui.board.viewport import Viewport
from minesweeper.ui.kit import art

RIPPLE_STEP_SECONDS, RIPPLE_LONGEST_SECONDS = 0.022, 0.22
MELT_SECONDS, POP_SECONDS, BLAST_SECONDS = 0.12, 0.16, 0.3
CHAIN_LONGEST_SECONDS, CONFETTI_SECONDS = 0.9, 2.0
MOST_ANIMATED_CELLS = 700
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
        self.clear()

    def clear(self) -> None:
        # When each cell's animation starts.
        self._melts: dict[Cell, float] = {}
        self._pops: dict[Cell, float] = {}
        self._blasts: dict[Cell, float] = {}
        self._confetti: list[Scrap] = []
        self._won_at = 0.0

    @property
    def running(self) -> bool:
        return bool(self._melts or self._pops or self._blasts or self._confetti)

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

    def draw(self, surface: pygame.Surface, viewport: Viewport, tiles: Tiles) -> None:
        now, theme = self._clock(), tiles.theme
        self._melts = {cell: start for cell, start in self._melts.items() if now - start < MELT_SECONDS}
        self._pops = {cell: start for cell, start in self._pops.items() if now - start < POP_SECONDS}
        self._blasts = {cell: start for cell, start in self._blasts.items() if now - start < BLAST_SECONDS}
        for cell, start in self._melts.items():
            # Fading leaves the number readable underneath.
            tiles.closed.set_alpha(None if now <= start else round(255 * (1 - (now - start) / MELT_SECONDS)))
            surface.blit(tiles.closed, viewport.box_of(cell))
        tiles.closed.set_alpha(None)
        for cell, start in self._pops.items():
            box, share = viewport.box_of(cell), POP_FRAMES[int((now - start) / POP_SECONDS * len(POP_FRAMES))]
            surface.blit(tiles.with_icon(tiles.closed, "flag", share, theme.on_tile, theme.flag), box)
        for cell, start in self._blasts.items():
            box = viewport.box_of(cell)
            if now < start:
                surface.blit(tiles.closed, box)
            else:
                size = round(box.w * BLAST_FRAMES[int((now - start) / BLAST_SECONDS * len(BLAST_FRAMES))])
                art.blit_centred(surface, art.icon("burst", size, theme.flag, theme.accent), box.center)
        self._draw_confetti(surface, viewport.shown, tiles, now - self._won_at)

    def celebrate(self, volleys: int = 1) -> None:
        self._won_at = self._clock()
        rng = random.Random(self._won_at)
        self._confetti = [
            Scrap(
                side,
                (0.5 - side) * rng.uniform(0.1, 1.5),
                -rng.uniform(0.9, 2.1),
                rng.uniform(5, 14),
                index % 6,
            )
            for index in range(60 * volleys)
            for side in (0, 1)
        ]

    def _draw_confetti(self, surface: pygame.Surface, area: pygame.Rect, tiles: Tiles, age: float) -> None:
        if age > CONFETTI_SECONDS:
            self._confetti = []
        size = tiles.canvas.px(9)
        for scrap in self._confetti:
            x = area.x + area.w * (scrap.x + scrap.speed_x * age)
            y = area.bottom + area.h * (scrap.speed_y * age + 1.15 * age * age)
            turn = math.sin(age * scrap.spin)
            piece = (x, y, 2 + size * abs(turn), 2 + size * (1 - abs(turn) * 0.6))
            pygame.draw.rect(surface, tiles.theme.numbers[scrap.colour], piece)


def _wave(cells: list[Cell], origin: Cell, start: float, step: float, longest: float) -> dict[Cell, float]:
    """Start times that spread outwards from `origin`."""
    distances = [math.dist(cell, origin) for cell in cells]
    step = min(step, longest / (max(distances, default=0) or 1))
    return {cell: start + distance * step for cell, distance in zip(cells, distances, strict=True)}
