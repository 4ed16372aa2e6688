"""The one scale on which hints, boards, reviews and drills measure reasoning."""

from collections.abc import Iterable
from enum import Enum

from minesweeper.text.i18n import N_


class Kind(Enum):
    """From the easiest to the hardest. Mines that were proved earlier count as known."""

    ONE = "one"  # a single number has all its mines, or touches only mines
    TWO = "two"  # two numbers that share cells
    MORE = "more"  # three or more numbers at once
    TOTAL = "total"  # the numbers and the mine total


KIND_NAMES = {
    Kind.ONE: N_("One number"),
    Kind.TWO: N_("Two numbers"),
    Kind.MORE: N_("Three numbers"),
    Kind.TOTAL: N_("The counter"),
}


def hardest(kinds: Iterable[Kind]) -> Kind:
    return max(kinds, key=list(Kind).index)
