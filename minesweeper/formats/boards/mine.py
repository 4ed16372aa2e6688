"""`.mine` text: what a player sees, and perhaps where the mines are."""

import re

from minesweeper.core.board import Board
from minesweeper.core.errors import FormatError
from minesweeper.core.grid import Layout
from minesweeper.core.position import (
    COVERED,
    FLAG,
    HEADER,
    NUMBERS,
    cells_showing,
    position_from,
    read_grid,
    rows_of,
    typed_row,
)
from minesweeper.formats.document import Document, check_mine_count
from minesweeper.text.i18n import _

HEADER_LINE = re.compile(rf"^[^\S\n]*+{HEADER}[^\S\n]*+$", re.IGNORECASE | re.MULTILINE)


def lacks_its_header(text: str) -> bool:
    rows = [typed_row(line) for line in text[:100_000].splitlines() if line.strip()]
    return len(rows) > 1 and all(row and len(row) == len(rows[0] or "") for row in rows)


def read(text: str) -> Document:
    """The layout is given where the flags and hidden mines add up to the total and fit the numbers."""
    mine_count, rows = read_grid(text)
    position = position_from(rows, mine_count)
    if mine_count is None:
        return Document(position=position)
    width, height, opened = position.width, position.height, cells_showing(position, NUMBERS)
    hidden = frozenset((x, y) for y, row in enumerate(rows) for x, seen in enumerate(row) if seen in "?MI")
    if len(hidden) > mine_count:
        check_mine_count(mine_count, len(hidden))
    status = Board.from_mines(width, height, hidden).status
    for x, y in opened:
        number = int(rows[y][x])
        if status[y][x] > number or (status[y][x] < number and len(hidden) == mine_count):
            raise FormatError(
                _("The {number} at ({x}, {y}) does not match the mines round it.", number=number, x=x, y=y)
            )
    layout = Layout(width, height, hidden.union(cells_showing(position, FLAG)))
    if len(layout.mines) != mine_count:
        return Document(position=position, known_mines=hidden)
    status = Board.from_mines(*layout).status
    if any(int(rows[y][x]) != status[y][x] for x, y in opened):  # a flag is wrong
        return Document(position=position, known_mines=hidden)
    # A single open cell is how this format carries a start cell.
    return Document(layout, opened[0] if len(opened) == 1 else None, position)


def write(document: Document) -> bytes:
    board = Board.from_mines(*document.layout) if document.layout else None
    position = document.position or (board.position() if board else None)
    assert position, "a document holds a layout or a position"
    rows = [list(row) for row in rows_of(position)]
    if board and (start := document.safe_start()):
        rows[start[1]][start[0]] = str(board.status[start[1]][start[0]])
    for x, y in document.layout.mines if document.layout else document.known_mines:
        rows[y][x] = rows[y][x].replace(COVERED, "?")
    header = str(position).partition("\n")[0]
    return "\n".join([header, *map("".join, rows), ""]).encode()
