"""What a player can see. Everything that advises takes a Position, so it cannot peek."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from minesweeper.core.errors import FormatError, check_type
from minesweeper.core.grid import Cell, check_board
from minesweeper.text.i18n import _

COVERED, FLAG, NUMBERS = "H", "F", "012345678"
HEADER = re.compile(r"([0-9]{1,9}) *+[x×] *+([0-9]{1,9}) *+[x×] *+([0-9]{1,9})", re.IGNORECASE)
_NOT_A_CELL = re.compile(r"[^0-8HF?MIOhfmio]")
_AS_SEEN = str.maketrans("?MIO", "HHHF")
_LINE = re.compile(r"\S[^\r\n]*")


@dataclass(frozen=True)
class Position:
    """The open numbers, the flags and the mine total. Made by `parse` or by `Board.position`."""

    width: int
    height: int
    mine_count: int
    _rows: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read `.mine` text. Hidden mines in it are read as covered cells."""
        check_type("text", text, str, "a str of .mine text")
        mine_count, rows = read_grid(text)
        return cls(len(rows[0]), len(rows), mine_count, tuple(row.translate(_AS_SEEN) for row in rows))

    def __str__(self) -> str:
        return "\n".join((f"{self.width}x{self.height}x{self.mine_count}", *self._rows, ""))


def check_position(position: object) -> None:
    check_type("position", position, Position, "a Position, from board.position() or Position.parse")


def with_symbol(position: Position, cells: Iterable[Cell], symbol: str) -> Position:
    """A copy in which these cells show a digit, COVERED or FLAG."""
    rows = list(position._rows)
    for x, y in cells:
        rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
    return replace(position, _rows=tuple(rows))


def rows_of(position: Position) -> tuple[str, ...]:
    """One string a row: a digit for an open cell, else COVERED or FLAG."""
    return position._rows


def cells_showing(position: Position, symbols: str) -> list[Cell]:
    return [(x, y) for y, row in enumerate(position._rows) for x, seen in enumerate(row) if seen in symbols]


def read_grid(text: str) -> tuple[int, list[str]]:
    """The mine total and the rows of `.mine` text, in capitals."""
    lines = (line.group().rstrip() for line in _LINE.finditer(text.lstrip("\ufeff")))
    header = HEADER.fullmatch(next(lines, ""))
    if not header:
        raise FormatError(_("A position starts with its width, height and mines, as in 9x9x10."))
    width, height, mine_count = map(int, header.groups())
    check_board(width, height, mine_count)
    rows = []
    for number in range(1, height + 1):
        row = next(lines, None)
        if row is None:
            raise FormatError(
                _("The board is cut short: row {row} of {height} is missing.", row=number, height=height)
            )
        if stranger := _NOT_A_CELL.search(row):
            raise FormatError(
                _("Row {row} holds {symbol}, which is not a cell.", row=number, symbol=ascii(stranger[0]))
            )
        check_row(row, number, width)
        rows.append(row.upper())
    return mine_count, rows


def check_row(row: str, number: int, width: int) -> None:
    if len(row) != width:
        raise FormatError(
            _(
                "Row {row} has length {length}, but the board is {width} wide.",
                row=number,
                length=len(row),
                width=width,
            )
        )
