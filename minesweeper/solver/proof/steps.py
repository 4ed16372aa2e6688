"""A finished proof, as programs and screens receive it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from minesweeper.core.grid import Cell


class Mark(Enum):
    """How a covered cell is pointed at. Each has a shape of its own, and its value stands for it in text."""

    DOTTED = ":"
    STRIPED = "/"  # always a mine
    SAFE = "+"
    MINE = "*"
    SUPPOSED = "?"
    WOULD_BE_SAFE = "o"
    WOULD_BE_MINE = "x"
    WRONG_FLAG = "!"
    TARGET = "@"  # a best guess, or a start cell


class Page(NamedTuple):
    """A few sentences, with the marks that they speak of."""

    title: str
    paragraphs: tuple[str, ...]
    labels: Mapping[Cell, str]
    marks: Mapping[Cell, Mark]
    broken: Cell | None = None  # the number that a supposition breaks


@dataclass(frozen=True)
class Step:
    """`safe` and `mines` follow from the numbers at `clues`, earlier steps, and the total if `uses_total`.

    In `text`, the clues are called A, B, C and so on, in their order here.
    """

    clues: tuple[Cell, ...]
    safe: frozenset[Cell]
    mines: frozenset[Cell]
    uses_total: bool
    text: str
    _pages: tuple[Page, ...] = field(repr=False, compare=False)


@dataclass(frozen=True)
class Proof:
    """`steps` is empty where no cell is certainly safe; otherwise the last one yields a safe cell."""

    steps: tuple[Step, ...]


def pages_of(step: Step) -> tuple[Page, ...]:
    return step._pages
