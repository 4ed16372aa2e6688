"""A proof as it is shown: a few sentences at a time, each with the picture that they speak of."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from minesweeper.core.grid import Cell
from minesweeper.text.line_breaks import columns

PARAGRAPH_GAP = 25  # characters that the gap between two paragraphs counts for
MOST_WORDS = 40  # on a page


class Mark(Enum):
    """How a covered cell is pointed at. Each has a shape of its own, and its value stands for it in text."""

    DOTTED = ":"
    STRIPED = "/"  # always a mine
    SAFE = "+"
    KNOWN_SAFE = "-"  # from an earlier step
    MINE = "*"
    SUPPOSED = "?"
    WOULD_BE_SAFE = "o"
    WOULD_BE_MINE = "x"
    MADE_UP = "#"  # a mine of both made-up layouts
    WRONG_FLAG = "!"
    TARGET = "@"  # a best guess, or a start cell


class Outline(NamedTuple):
    """A number, the undecided cells that it touches, and how many mines those hold."""

    number: Cell
    label: str
    cells: frozenset[Cell]
    mines: int
    style: int  # tells it from the others by colour and pattern
    tag: str = ""  # in place of the label, where the cells are those of several numbers together


class Page(NamedTuple):
    """Nothing is marked before the words that give the reason for it."""

    title: str
    paragraphs: tuple[str, ...]
    marks: Mapping[Cell, Mark]
    outlines: tuple[Outline, ...] = ()
    ringed: tuple[Cell, ...] = ()  # cells that are pointed at without a letter
    broken: Cell | None = None  # the number that a supposition breaks
    continues: bool = False  # it only adds to the picture of the page before, so the two may be joined

    @property
    def cells(self) -> list[Cell]:
        """Those that the page is about, the numbers first."""
        return [*(outline.number for outline in self.outlines), *self.ringed, *self.marks]


def joined(pages: list[Page], room: int) -> list[Page]:
    """As few pages as fit in `room` characters each. More pages are easier to read than long ones."""
    result: list[Page] = []
    for page in pages:
        paragraphs = result[-1].paragraphs + page.paragraphs if page.continues else ()
        length = columns("".join(paragraphs)) + PARAGRAPH_GAP * (len(paragraphs) - 1)
        if paragraphs and length <= room and len(" ".join(paragraphs).split()) <= MOST_WORDS:
            result[-1] = page._replace(paragraphs=paragraphs)
        else:
            result.append(page)
    return result
