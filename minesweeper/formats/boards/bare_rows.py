"""A position as forums and solvers write it: rows of cells, with no header and no total."""

import re
from itertools import groupby

from minesweeper.core.grid import check_board
from minesweeper.core.position import check_one_sign, check_row, not_a_cell, position_from, typed_row
from minesweeper.formats.document import Document

_NOT_A_WORD = re.compile("[0-8HF?]+", re.IGNORECASE)


def blocks_in(text: str) -> list[list[str]]:
    """Runs of lines that are rows of cells, some open and some covered. Empty lines end no run."""
    lines = filter(str.strip, text.splitlines())
    runs = (list(run) for is_row, run in groupby(lines, _looks_like_a_row) if is_row)
    return [run for run in runs if len(run) > 1 and _shows_a_position("".join(run))]


def read(lines: list[str]) -> Document:
    rows = []
    for number, line in enumerate(lines, 1):
        if not _is_a_row(line):
            stranger = next(sign for sign in line if not _is_a_row("0" + sign))
            raise not_a_cell(number, stranger)
        rows.append((typed_row(line) or "").upper())
        check_row(rows[-1], number, len(rows[0]))
    check_one_sign("".join(lines), "?.#-")
    check_board(len(rows[0]), len(rows))
    return Document(position=position_from(rows, None))


def _is_a_row(line: str) -> bool:
    return bool(_NOT_A_WORD.fullmatch(typed_row(line) or ""))


def _looks_like_a_row(line: str) -> bool:
    """A row with a slip in it must not pass for prose, or the board would be read without it."""
    signs = "".join(line.split())
    return bool(signs.strip("`~")) and not re.search(r"[^\W\d_HhFfXx]{2}", line) and not signs.endswith(":")


def _shows_a_position(typed: str) -> bool:
    return bool(re.search("[0-8]", typed) and re.search("[Hh?.#\N{CYRILLIC CAPITAL LETTER EN}-]", typed))
