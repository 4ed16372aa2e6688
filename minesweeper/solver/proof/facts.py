"""What a proof may rest on, and the test of whether something follows from it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from minesweeper.core.position import FLAG, Position
from minesweeper.solver.budget import Budget
from minesweeper.solver.clues import Clue, Impossible
from minesweeper.solver.counting.component import Component, split
from minesweeper.solver.frontier import Frontier

BUDGET = 1_500_000
SUPPOSED = -1  # stands in for the number of a clue that is only a supposition


class Argument(NamedTuple):
    """The last step of a proof: these numbers show that `target` is safe."""

    numbers: tuple[int, ...]
    target: int
    uses_total: bool = False


class Facts:
    """The numbers exactly as they stand on the board, with nothing deduced."""

    def __init__(self, position: Position) -> None:
        frontier = Frontier(position)
        self.grid, self.text = frontier.grid, frontier.text
        self.covered, self.mine_count = frontier.covered, position.mine_count
        self.clues = {clue.cell: clue for clue in frontier.clues()}
        self._budget = Budget(BUDGET)
        self._mine_counts: dict[tuple[Clue, ...], list[int]] = {}

    def is_flagged(self, cell: int) -> bool:
        return self.text[cell] == ord(FLAG)

    def given(self, numbers: Sequence[int], known: Collection[int]) -> list[Clue]:
        return [self.clues[number].given(known) for number in numbers]

    def proves(self, argument: Argument, known: Collection[int]) -> bool:
        """Whether a mine on the target is impossible, given the `known` mines. May raise TooWide."""
        supposition = Clue(SUPPOSED, 1, frozenset([argument.target]))
        clues = [*self.given(argument.numbers, known), supposition]
        totals = 1  # bit k: the clues can be met with k mines
        try:
            for part in split(clues):
                sums = 0
                for mines in self._possible_mines(part):
                    sums |= totals << mines
                totals = sums
        except Impossible:
            return True
        if not argument.uses_total:
            return False
        left = self.mine_count - len(known)
        elsewhere = (
            self.covered.bit_count() - len(known) - len({cell for clue in clues for cell in clue.cells})
        )
        return not (totals & (2 << left) - 1) >> max(left - elsewhere, 0)

    def _possible_mines(self, part: tuple[Clue, ...]) -> list[int]:
        self._budget.spend(len(part))
        if part not in self._mine_counts:
            component = Component(part, self.grid.stride, self._budget)
            self._mine_counts[part] = [k for k, ways in enumerate(component.counts, component.fewest) if ways]
        return self._mine_counts[part]
