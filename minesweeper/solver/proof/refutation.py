"""Following a supposed mine, one small inference at a time, to the number that it breaks."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.solver.budget import Budget
from minesweeper.solver.clues import Clue, by_cell, one_number, two_numbers
from minesweeper.solver.counting.estimate import disjoint, inverted
from minesweeper.solver.proof.lemmas import overlapping

BUDGET = 5000  # clues looked at; a longer walk would be of no use to a person
NOTHING: frozenset[int] = frozenset()


class Kind(Enum):
    SUPPOSE = auto()
    FOLLOWS = auto()  # from one clue or two
    BREAKS = auto()  # one clue, or two together
    TOO_MANY = auto()  # the clues need more mines than the total leaves
    TOO_FEW = auto()  # the clues, inverted, need more safe cells than the total leaves
    REJECT = auto()  # the latest supposition has failed, so its cell is safe


class Inference(NamedTuple):
    kind: Kind
    clues: tuple[Clue, ...] = ()  # as they stand at that moment
    safe: frozenset[int] = NOTHING
    mines: frozenset[int] = NOTHING


class Total(NamedTuple):
    mines: int
    cells: int


def refute(clues: Sequence[Clue], target: int, total: Total | None) -> list[Inference]:
    """Why `target` cannot hold a mine. Raises TooWide if that takes too many cases."""
    return _Refuter(clues, Budget(BUDGET)).suppose(list(clues), target, total)[0]


class _Refuter:
    def __init__(self, clues: Sequence[Clue], budget: Budget) -> None:
        self._cells = {clue.cell: clue.cells for clue in clues}
        self._budget = budget

    def suppose(
        self, clues: list[Clue], cell: int, total: Total | None
    ) -> tuple[list[Inference], set[int] | None]:
        """The inferences that reject a mine on `cell`, and the cells that they rely on (None for all)."""
        mine = frozenset([cell])
        # Each link is one inference, or a whole rejected supposition, with what it decides and relies on.
        links: list[tuple[list[Inference], frozenset[int], set[int] | None]] = []
        safe, mines = NOTHING, mine
        while True:
            self._budget.spend(len(clues) + 1)
            clues = [clue.given(mines, safe) for clue in clues]
            total = total and Total(total.mines - len(mines), total.cells - len(safe | mines))
            if end := _contradiction(clues, total):
                break
            if inference := _next_inference(clues):
                safe, mines = inference.safe, inference.mines
                links.append(([inference], safe | mines, self._relied_on(inference)))
            else:
                holders = by_cell(clue.cells for clue in clues)
                case = max(sorted(holders), key=lambda one: len(holders[one]))
                safe, mines = frozenset([case]), NOTHING
                inferences, relied = self.suppose(clues, case, total)
                links.append((inferences, safe, relied))
        chain, needed = [end, Inference(Kind.REJECT, safe=mine)], self._relied_on(end)
        for inferences, decided, relied in reversed(links):
            if needed is None or needed & decided:
                chain[:0] = inferences
                needed = None if needed is None or relied is None else needed | relied
        return [Inference(Kind.SUPPOSE, mines=mine), *chain], needed

    def _relied_on(self, inference: Inference) -> set[int] | None:
        if inference.kind in (Kind.TOO_MANY, Kind.TOO_FEW):
            return None
        return {cell for clue in inference.clues for cell in self._cells[clue.cell] - clue.cells}


def _contradiction(clues: list[Clue], total: Total | None) -> Inference | None:
    for clue in clues:
        if not 0 <= clue.need <= len(clue.cells):
            return Inference(Kind.BREAKS, (clue,))
    if total:
        packing = disjoint(clues) if total.mines >= 0 else []
        if sum(clue.need for clue in packing) > total.mines:
            return Inference(Kind.TOO_MANY, tuple(packing))
        packing = disjoint(inverted(clues))
        if sum(clue.need for clue in packing) > total.cells - total.mines:
            return Inference(Kind.TOO_FEW, tuple(packing) if total.cells >= total.mines else ())
    # Where single numbers can go on, they make the plainer story.
    if not any(any(one_number(clue)) for clue in clues):
        for needs_more, needs_fewer in overlapping(clues):
            if needs_more.need - needs_fewer.need > len(needs_more.cells - needs_fewer.cells):
                return Inference(Kind.BREAKS, (needs_more, needs_fewer))
    return None


def _next_inference(clues: list[Clue]) -> Inference | None:
    for clue in clues:
        if any(found := one_number(clue)):
            return Inference(Kind.FOLLOWS, (clue,), *found)
    for pair in overlapping(clues):
        if any(found := two_numbers(*pair)):
            return Inference(Kind.FOLLOWS, pair, *found)
    return None
