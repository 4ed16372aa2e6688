"""The techniques, in the order in which the course teaches them."""

from enum import Enum

from minesweeper.core.position import Position
from minesweeper.core.setup import Depth
from minesweeper.solver.counting.analysis import Deductions
from minesweeper.solver.kinds import KIND_NAMES, Kind
from minesweeper.solver.proof.derivation import Derivation
from minesweeper.solver.proof.explaining import prove_some_cell_safe
from minesweeper.solver.proof.facts import Facts
from minesweeper.solver.proof.patterns import pattern_of
from minesweeper.solver.proof.telling.pages import Mark, Page
from minesweeper.text.i18n import N_, _


class Technique(Enum):
    ONE_NUMBER = "one-number"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    REDUCTION = "reduction"
    TWO_NUMBERS = "two-numbers"
    THREE_NUMBERS = "three-numbers"
    TOTAL = "total"

    @property
    def kind(self) -> Kind:
        return next((kind for kind, technique in _BY_KIND.items() if technique is self), Kind.TWO)

    @property
    def depth(self) -> Depth:
        """Of the real games that call for it."""
        return {Kind.ONE: Depth.GENTLE, Kind.TWO: Depth.TRICKY}.get(self.kind, Depth.DEEP)

    def title(self) -> str:
        if self is Technique.REDUCTION:
            return _("Reduction")
        return (
            _(KIND_NAMES[self.kind])
            if self in _BY_KIND.values()
            else _("The {name} pattern", name=self.value)
        )


_BY_KIND = {
    Kind.ONE: Technique.ONE_NUMBER,
    Kind.TWO: Technique.TWO_NUMBERS,
    Kind.MORE: Technique.THREE_NUMBERS,
    Kind.TOTAL: Technique.TOTAL,
}
IDEAS = {
    Technique.ONE_NUMBER: N_(
        "When a number already touches all its mines, every other cell round it is safe."
    ),
    Technique.ONE_ONE: N_(
        "The mine of the first 1 lies in cells that the second 1 touches too. So the second 1 needs no other."
    ),
    Technique.ONE_TWO: N_(
        "Along a wall, the 1 allows just one mine in the shared cells. So the cell beyond the 2 is a mine, "
        "and the cell beyond the 1 is safe."
    ),
    Technique.ONE_TWO_ONE: N_(
        "This is the 1-2 pattern from both sides. The mines face the 1s, and the cell facing the 2 is safe."
    ),
    Technique.ONE_TWO_TWO_ONE: N_(
        "This is the 1-2 pattern from both ends. The mines face the 2s, and the cells facing the 1s are safe."
    ),
    Technique.REDUCTION: N_(
        "Take the known mines off each number first. A 3 that touches two flags acts as a 1, "
        "and the patterns that you know appear."
    ),
    Technique.TWO_NUMBERS: N_(
        "The same idea works in any shape. Ask how many mines the shared cells can hold, "
        "and what that leaves for the others."
    ),
    Technique.THREE_NUMBERS: N_(
        "Add up two numbers that share no cell, and compare them with a third, as if they were one."
    ),
    Technique.TOTAL: N_(
        "When the numbers are stuck, look at the counter. If the numbers need all the mines that are left, "
        "every other cell is safe."
    ),
}


# The position that shows each idea, as `.mine` text with spaces for line ends.
PICTURES = {
    Technique.ONE_NUMBER: "7x4x5 HHHHHHH HHF2111 H311000 H100000",
    Technique.ONE_ONE: "6x4x6 HHHHHH HHHHHH 11113H 00001H",
    Technique.ONE_TWO: "8x4x8 HHHHHHHH HHHHHHHH H321223H H100001H",
    Technique.ONE_TWO_ONE: "7x4x7 HHHHHHH HHHHHHH H21212H H10001H",
    Technique.ONE_TWO_TWO_ONE: "8x4x8 HHHHHHHH HHHHHHHH H212212H H100001H",
    Technique.REDUCTION: "7x4x6 HHHHHHH HHF212F HH21011 HH10000",
    Technique.TWO_NUMBERS: "7x4x6 H101HHH H101HHH 11113HH HHHHHHH",
    Technique.THREE_NUMBERS: "5x4x4 HHH10 HHH21 HHHHH HHHHH",
    Technique.TOTAL: "7x6x9 00002F2 00002F2 1211222 F2F22F1 233HH32 HH2HHHH",
}


def picture_of(technique: Technique) -> Position:
    return Position.parse(PICTURES[technique].replace(" ", "\n"))


def picture_page(technique: Technique) -> Page:
    """The key step of the proof. The long patterns show all their cells instead, to be learnt by sight."""
    position = picture_of(technique)
    deductions = Deductions(position)
    argument = prove_some_cell_safe(position, deductions)
    assert argument, "each picture has a safe cell"
    page = max(reversed(argument.pages()), key=lambda page: len(page.outlines))
    if technique in (Technique.ONE_TWO_ONE, Technique.ONE_TWO_TWO_ONE):
        marks = {
            deductions.grid.cell(cell): mark
            for chance, mark in ((0, Mark.SAFE), (1, Mark.STRIPED))
            for cell in deductions.certain(chance)
        }
        return page._replace(marks=marks, outlines=())
    return page


def pair_techniques(position: Position) -> set[Technique]:
    """Of all the steps with two numbers that are there once single numbers have done what they can."""
    facts = Facts(position)
    derivation = Derivation(facts)
    while steps := derivation.by_one_number():
        derivation.adopt(steps)
    techniques = set()
    for step in derivation.by_two_numbers():
        pattern = pattern_of(step, facts, lambda clue: clue.given(derivation.mines, derivation.safe))
        if pattern is None:
            techniques.add(Technique.TWO_NUMBERS)
        else:
            techniques.add(Technique.REDUCTION if pattern.is_reduced else Technique(pattern.name))
    return techniques


def technique_needed(position: Position, easiest: Kind) -> Technique:
    """The first in the course that makes progress, given the easiest kind that proves a cell safe."""
    if easiest is Kind.TWO:
        return min(pair_techniques(position), key=list(Technique).index)
    return _BY_KIND[easiest]
