"""`.mine` text: what a player sees, and perhaps where the mines are."""

import re

from minesweeper.core.board import Board
from minesweeper.core.errors import FormatError
from minesweeper.core.grid import Layout
from minesweeper.core.position import COVERED, HEADER, Position, cells_showing, read_grid, rows_of
from minesweeper.formats.document import Document
from minesweeper.i18n import _

HEADER_LINE = re.compile(rf"^[^\S\n]*+{HEADER.pattern}[^\S\n]*+$", re.IGNORECASE | re.MULTILINE)
NUMBERS = "012345678"


def read(text: str) -> Document:
    """The layout is given where the flags and hidden mines add up to the total and fit the numbers."""
    mine_count, rows = read_grid(text)
    position = Position.parse(text)
    mines = frozenset((x, y) for y, row in enumerate(rows) for x, seen in enumerate(row) if seen in "?MIFO")
    if len(mines) != mine_count:
        return Document(position=position)
    layout = Layout(position.width, position.height, mines)
    status, opened = Board.from_mines(*layout).status, cells_showing(position, NUMBERS)
    for x, y in opened:
        if int(rows[y][x]) != status[y][x]:
            if cells_showing(position, "F"):  # a flag may simply be wrong
                return Document(position=position)
            raise FormatError(
                _(
                    "The {number} at ({x}, {y}) does not match the mines round it.",
                    number=rows[y][x],
                    x=x,
                    y=y,
                )
            )
    # A single open cell is how this format carries a start cell.
    return Document(layout, opened[0] if len(opened) == 1 else None, position)


def write(document: Document) -> bytes:
    if document.layout is None:
        return str(document.position).encode()
    board = Board.from_mines(*document.layout)
    rows = [list(row) for row in rows_of(document.position or board.position())]
    if start := document.safe_start():
        rows[start[1]][start[0]] = str(board.status[start[1]][start[0]])
    for x, y in document.layout.mines:
        rows[y][x] = rows[y][x].replace(COVERED, "?")
    return "\n".join([f"{board.width}x{board.height}x{board.mine_count}", *map("".join, rows), ""]).encode()
