"""Drawing a board or a position through a viewport."""

from collections.abc import Iterator
from itertools import repeat

import pygame

from minesweeper.core.board import MINE, Board
from minesweeper.core.grid import Cell
from minesweeper.core.position import Position
from minesweeper.core.states import CLOSED, FLAGGED, OPEN, QUESTION, Outcome
from minesweeper.core.stopwatch import Clock
from minesweeper.ui.board.effects import Effects
from minesweeper.ui.board.tiles import Tiles
from minesweeper.ui.board.viewport import Viewport
from minesweeper.ui.kit import art
from minesweeper.ui.kit.canvas import Canvas
from minesweeper.ui.kit.theme import Colour

RIM = 10  # layout units of well round the cells


class BoardView:
    """Draws `shown`, which may be swapped for anything of the same size. Marks are drawn over it."""

    def __init__(self, canvas: Canvas, clock: Clock, shown: Board | Position) -> None:
        self.canvas, self.shown = canvas, shown
        self.viewport = Viewport(shown.width, shown.height)
        self.effects = Effects(clock)
        self._tiles: Tiles | None = None
        # What the last frame showed, for a screen reader.
        self.is_drawn = False
        self.explains = False  # the marks are those of a page of a proof
        self.pointed: dict[Cell, list[str]] = {}  # the words for whatever is drawn on a cell
        self.marked: dict[Cell, None] = {}  # in order, those of them that a sentence may speak of

    def note(self, cell: Cell, word: str, *, marks: bool = True) -> None:
        words = self.pointed.setdefault(cell, [])
        if word not in words:
            words.insert(0 if marks else len(words), word)
        if marks:
            self.marked[cell] = None

    @property
    def tiles(self) -> Tiles:
        size = self.viewport.cell_size
        if self._tiles is None or (self._tiles.size, self._tiles.theme) != (size, self.canvas.theme):
            self._tiles = Tiles(self.canvas, size)
        return self._tiles

    def draw_well(self) -> None:
        """This begins a frame."""
        canvas = self.canvas
        self.is_drawn, self.explains, self.pointed, self.marked = False, False, {}, {}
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

    def draw_cells(self, instead: Board | Position | None = None) -> None:
        self.is_drawn = True
        size, (left, top) = self.viewport.cell_size, self.viewport.origin
        columns, rows = self.viewport.visible()
        lefts, span = [left + x * size for x in columns], slice(columns.start, columns.stop)
        for y, row in zip(rows, _tile_rows(self.tiles, instead or self.shown, rows, span), strict=True):
            self.canvas.surface.fblits(zip(row, zip(lefts, repeat(top + y * size)), strict=True))

    def draw_effects(self) -> None:
        self.effects.draw(self.canvas.surface, self.viewport, self.tiles)

    def put(self, tile: pygame.Surface, cell: Cell) -> None:
        self.canvas.surface.blit(tile, self.viewport.box_of(cell))

    def ring(self, cell: Cell, colour: Colour, inset: int = 0) -> None:
        tiles = self.tiles
        box = tiles.face.move(self.viewport.box_of(cell).topleft).inflate(-2 * inset, -2 * inset)
        art.rounded_box(
            self.canvas.surface, box, colour, tiles.radius - inset, max(2, round(tiles.size * 0.055))
        )


def _tile_rows(
    tiles: Tiles, shown: Board | Position, rows: range, span: slice
) -> Iterator[list[pygame.Surface]]:
    """Until the game is over, `status` is only read for open cells."""
    opened, covered = tiles.opened, {CLOSED: tiles.closed, FLAGGED: tiles.flagged, QUESTION: tiles.questioned}
    for y in rows:
        states, statuses = shown.row(y)
        cells = zip(states[span], statuses[span], strict=True)
        if shown.outcome is Outcome.PLAYING:
            yield [opened[status] if state == OPEN else covered[state] for state, status in cells]
        else:
            yield [_revealed(tiles, state, status) for state, status in cells]


def _revealed(tiles: Tiles, state: int, status: int) -> pygame.Surface:
    if state == OPEN:
        return tiles.opened[status]
    if state == FLAGGED:
        return tiles.flagged if status == MINE else tiles.wrong_flag[status]
    return tiles.unopened[status]
