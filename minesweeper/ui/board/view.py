"""Drawing a board through a viewport."""

from collections.abc import Iterable
from itertools import repeat

import pygame

from minesweeper.core.board import CLOSED, FLAGGED, MINE, OPEN, QUESTION, Board, Outcome
from minesweeper.core.grid import Cell
from minesweeper.ui import art
from minesweeper.ui.board.effects import Effects
from minesweeper.ui.board.tiles import Tiles
from minesweeper.ui.board.viewport import Viewport
from minesweeper.ui.context import Context
from minesweeper.ui.theme import Colour

RIM = 10  # layout units of well round the cells


class BoardView:
    def __init__(self, context: Context, board: Board) -> None:
        self.canvas, self.board = context.canvas, board
        self.viewport = Viewport(board.width, board.height)
        self.effects = Effects(context.clock)
        self._tiles: Tiles | None = None

    @property
    def tiles(self) -> Tiles:
        size = self.viewport.cell_size
        if self._tiles is None or (self._tiles.size, self._tiles.theme) != (size, self.canvas.theme):
            self._tiles = Tiles(self.canvas, size)
        return self._tiles

    def draw_well(self) -> None:
        canvas = self.canvas
        rim, radius = canvas.px(RIM), canvas.px(16 * canvas.theme.roundness)
        art.rounded_box(
            canvas.surface, self.viewport.shown.inflate(2 * rim, 2 * rim), canvas.theme.well, radius
        )

    def draw_busy(self, now: float) -> None:
        """A bar that runs to and fro along the top of the well."""
        canvas, shown = self.canvas, self.viewport.shown
        bar = pygame.Rect(0, shown.top - canvas.px(7), shown.w // 4, canvas.px(4))
        bar.x = round(shown.x + (shown.w - bar.w) * abs(now % 2 - 1))
        art.rounded_box(canvas.surface, bar, canvas.theme.accent_text, bar.h // 2)

    def draw_cells(self) -> None:
        """Until the game is over, `status` is only read for open cells."""
        board, tiles, size = self.board, self.tiles, self.viewport.cell_size
        columns, rows = self.viewport.visible()
        left, top = self.viewport.origin
        lefts = [left + x * size for x in columns]
        covered = {CLOSED: tiles.closed, FLAGGED: tiles.flagged, QUESTION: tiles.questioned}
        opened, span = tiles.opened, slice(columns.start, columns.stop)
        for y in rows:
            cells = zip(board.open_status[y][span], board.status[y][span], strict=True)
            if board.outcome is Outcome.PLAYING:
                pictures = [opened[status] if state == OPEN else covered[state] for state, status in cells]
            else:
                pictures = [_revealed(tiles, state, status) for state, status in cells]
            self.canvas.surface.fblits(zip(pictures, zip(lefts, repeat(top + y * size)), strict=True))

    def draw_touch(self, hovered: Cell | None, depressed: Iterable[Cell]) -> None:
        if hovered and self.board.open_status[hovered[1]][hovered[0]] == CLOSED:
            self.put(self.tiles.hovered, hovered)
        for x, y in depressed:
            if self.board.open_status[y][x] in (CLOSED, QUESTION):
                self.put(self.tiles.pressed, (x, y))

    def put(self, tile: pygame.Surface, cell: Cell) -> None:
        self.canvas.surface.blit(tile, self.viewport.box_of(cell))

    def ring(self, cell: Cell, colour: Colour, inset: int = 0) -> None:
        tiles = self.tiles
        box = tiles.face.move(self.viewport.box_of(cell).topleft).inflate(-2 * inset, -2 * inset)
        art.rounded_box(
            self.canvas.surface, box, colour, tiles.radius - inset, max(2, round(tiles.size * 0.055))
        )


def _revealed(tiles: Tiles, state: int, status: int) -> pygame.Surface:
    if state == OPEN:
        return tiles.opened[status]
    if state == FLAGGED:
        return tiles.flagged if status == MINE else tiles.wrong_flag[status]
    return tiles.unopened[status]
