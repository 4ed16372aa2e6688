"""Drawing a count: the cells of each number are outlined in its style, with the mines that they hold."""

import math
from collections.abc import Iterable, Iterator, Sequence

import pygame

from minesweeper.core.grid import Cell, neighbours
from minesweeper.core.states import OPEN
from minesweeper.solver.proof.telling.pages import Outline
from minesweeper.ui.board.coach.marks import draw_badge
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.kit import art
from minesweeper.ui.kit.text import Weight
from minesweeper.ui.kit.theme import Colour, Theme

# The colours of these numbers, which every theme keeps readable. Green and red stand for safe and mine.
COLOURS = (5, 4, 6, 7, 1)
# The lengths of dashes and gaps, in widths of the line. They tell the outlines apart without colour.
PATTERNS = ((1, 0), (3, 1.5), (1, 1), (5, 1, 1, 1))
ROOMY = 36  # pixels; smaller cells get plainer tags
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
Edge = tuple[Cell, tuple[int, int]]  # a cell, and the direction of one of its sides


def style_of(outline: Outline, theme: Theme) -> tuple[Colour, Sequence[float]]:
    return theme.numbers[COLOURS[outline.style % len(COLOURS)] - 1], PATTERNS[outline.style % len(PATTERNS)]


def draw_outlines(view: BoardView, outlines: Sequence[Outline], marked: Iterable[Cell] = ()) -> None:
    """The tags keep clear of the numbers and, where they can, of the `marked` cells."""
    theme, size = view.canvas.theme, view.viewport.cell_size
    line = max(2, round(size / 17))
    for outline, depth in zip(outlines, _depths(outlines), strict=True):
        style, number = style_of(outline, theme), frozenset([outline.number])
        _draw_line(view, list(_strips(view, outline.cells, depth * (line + 1) + 1, line)), line, *style)
        _draw_line(view, list(_strips(view, number, size // 9 if size >= ROOMY else 1, line)), line, *style)
    taken = [view.viewport.box_of(cell) for cell in (*marked, *(outline.number for outline in outlines))]
    taken += [view.viewport.box_of(cell).scale_by(0.6) for cell in _open_cells_round(view, outlines)]
    for outline in outlines:
        colour = style_of(outline, theme)[0]
        draw_badge(view, outline.number, outline.label, colour, theme.opened)
        if outline.cells:
            taken.append(_draw_count(view, outline, outlines, colour, taken))


def _open_cells_round(view: BoardView, outlines: Sequence[Outline]) -> set[Cell]:
    size, cells = (
        (view.shown.width, view.shown.height),
        {cell for outline in outlines for cell in outline.cells},
    )
    return {near for cell in cells for near in neighbours(*cell, *size) if view.shown.state_at(*near) == OPEN}


def _depths(outlines: Sequence[Outline]) -> list[int]:
    """Outlines that share a cell run side by side, the later one further in."""
    depths: list[int] = []
    for outline in outlines:
        used = {depth for depth, other in zip(depths, outlines, strict=False) if outline.cells & other.cells}
        depths.append(next(depth for depth in range(len(outlines)) if depth not in used))
    return depths


def _edges(cells: frozenset[Cell]) -> list[Edge]:
    return [((x, y), (dx, dy)) for x, y in sorted(cells) for dx, dy in SIDES if (x + dx, y + dy) not in cells]


def _strips(view: BoardView, cells: frozenset[Cell], inset: int, line: int) -> Iterator[pygame.Rect]:
    """The line round a set of cells, as one thin rectangle for each edge."""
    for (x, y), (dx, dy) in _edges(cells):
        box, ends = view.viewport.box_of((x, y)), []
        for way in (-1, 1):
            next_x, next_y = (x, y + way) if dx else (x + way, y)
            if (next_x, next_y) not in cells:  # the line turns inwards here
                ends.append(inset)
            else:  # it turns outwards, or runs straight on
                ends.append(-inset - line if (next_x + dx, next_y + dy) in cells else 0)
        across = inset if dx + dy < 0 else box.w - inset - line
        length = box.w - sum(ends)
        if dx:
            yield pygame.Rect(box.x + across, box.y + ends[0], line, length)
        else:
            yield pygame.Rect(box.x + ends[0], box.y + across, length, line)


def _draw_line(
    view: BoardView, strips: list[pygame.Rect], line: int, colour: Colour, pattern: Sequence[float]
) -> None:
    pen = view.canvas.pen
    for strip in strips:  # a casing keeps the line readable on any tile
        pen.fill(strip.inflate(2, 2), view.canvas.theme.opened)
    for strip in strips:
        along = int(strip.h > strip.w)
        start, period = strip.topleft[along], round(sum(pattern) * line)
        # Dashes are measured from the window's edge, so that they run on evenly from cell to cell.
        for place in range(start - start % period, start + strip.size[along], period):
            for index in range(0, len(pattern), 2):
                begin, length = place + sum(pattern[:index]) * line, pattern[index] * line
                dash = (strip.x, begin, line, length) if along else (begin, strip.y, length, line)
                pen.fill(strip.clip(dash), colour)


def _draw_count(
    view: BoardView, outline: Outline, outlines: Sequence[Outline], colour: Colour, taken: list[pygame.Rect]
) -> pygame.Rect:
    """A tag such as "A 2" with a mine, on the edge where it hides the least. Returns its place."""
    canvas, viewport, ink = view.canvas, view.viewport, view.canvas.theme.opened
    height = max(round(viewport.cell_size * 0.36), canvas.px(13))
    words = canvas.typesetter.render(
        f"{outline.label}: {outline.mines}", round(height * 0.76), Weight.BOLD, ink
    )
    mine = art.icon("mine", round(height * 0.8) if viewport.cell_size >= ROOMY else 0, ink, ink)
    others = {cell for other in outlines if other is not outline for cell in other.cells}

    def place_on(edge: Edge) -> pygame.Rect:
        cell, (dx, dy) = edge
        box, tag = viewport.box_of(cell), pygame.Rect(0, 0, words.width + mine.width + height // 2, height)
        # On small cells it juts out further, to leave the cell's own mark in view.
        tag.center = (
            box.centerx + dx * max(box.w // 2, round(box.w * 0.3) + tag.w // 2),
            box.centery + dy * max(box.h // 2, round(box.h * 0.3) + tag.h // 2),
        )
        return tag.clamp(viewport.shown)

    def harm(edge: Edge) -> tuple[float, ...]:
        (x, y), (dx, dy) = edge
        tag = place_on(edge)
        hidden = sum(math.prod(tag.clip(box).size) for box in taken) / (tag.w * tag.h)
        hides_own_cell = tag.collidepoint(viewport.box_of((x, y)).center)
        is_ambiguous = ((x, y) in others) + 2 * ((x + dx, y + dy) in others)
        return (
            4 * hidden + 2 * hides_own_cell + is_ambiguous + abs(dx) / 2,
            math.dist((x, y), outline.number),
        )

    tag = place_on(min(_edges(outline.cells), key=harm))
    canvas.pen.rounded_box(tag.inflate(2, 2), ink, height // 2 + 1)
    canvas.pen.rounded_box(tag, colour, height // 2)
    canvas.pen.picture_centred(words, (tag.x + height * 0.28 + words.width / 2, tag.centery))
    canvas.pen.picture_centred(mine, (tag.right - height * 0.15 - mine.width / 2, tag.centery))
    return tag
