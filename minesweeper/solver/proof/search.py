"""Choosing the proof that a person would find easiest."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from minesweeper.solver.budget import TooWide
from minesweeper.solver.clues import Clue, by_cell, two_numbers
from minesweeper.solver.counting.analysis import Deductions
from minesweeper.solver.counting.component import split
from minesweeper.solver.proof.facts import Argument, Facts
from minesweeper.solver.proof.lemmas import Lemma, Lemmas, conclusion, overlapping

MOST_TARGETS = 5  # safe cells compared when the proof is a chain
PACKING_TRIES = 2000


class ProofSearch:
    def __init__(self, facts: Facts, deductions: Deductions, near: int | None) -> None:
        self._facts, self._deductions, self._near = facts, deductions, near
        self._lemmas = Lemmas(facts)

    def easiest(self) -> tuple[list[Lemma], Argument] | None:
        """One number before two, two before a chain, and the total last."""
        lemmas = self._lemmas
        candidates = list(self._by_one_number())
        if not candidates:
            lemmas.add_two_number_lemmas()
            candidates = [*self._by_one_number(), *self._by_two_numbers()]
        candidates = candidates or list(self._by_chain()) or list(self._by_total())
        if not candidates:
            return None
        argument, steps = min(candidates, key=lambda candidate: self._cost(*candidate))
        with suppress(TooWide):
            return lemmas.needed_steps(steps, argument), argument
        return [lemmas.all[step] for step in sorted(steps)], argument

    def _cost(self, argument: Argument, steps: frozenset[int]) -> tuple[float, ...]:
        shown, numbers = self._lemmas.effort(steps)
        chain = max(len(argument.numbers), 2)
        return chain, shown, numbers + len(argument.numbers), *self._appeal(argument.target), len(steps)

    def _appeal(self, target: int) -> tuple[bool, float]:
        """Lowest for a wrongly flagged cell, and then for the cell nearest to the last move."""
        cell = self._facts.grid.cell
        distance = 0 if self._near is None else math.dist(cell(target), cell(self._near))
        return not self._facts.is_flagged(target), distance

    def _by_rule(self, *clues: Clue) -> tuple[Argument, frozenset[int]]:
        numbers = tuple(clue.cell for clue in clues)
        target = min(sorted(conclusion(clues)[0]), key=self._appeal)
        return Argument(numbers, target), self._lemmas.cheapest(self._lemmas.needed_by(*numbers))

    def _by_one_number(self) -> Iterator[tuple[Argument, frozenset[int]]]:
        return (self._by_rule(clue) for clue in self._lemmas.open_clues() if not clue.need)

    def _by_two_numbers(self) -> Iterator[tuple[Argument, frozenset[int]]]:
        pairs = overlapping(self._lemmas.open_clues())
        return (self._by_rule(*pair) for pair in pairs if pair[1].need and two_numbers(*pair)[0])

    def _by_chain(self) -> Iterator[tuple[Argument, frozenset[int]]]:
        lemmas, clues = self._lemmas, self._lemmas.open_clues()
        for target in self._targets(self._deductions.safe_without_total(), clues):
            with suppress(TooWide):
                numbers = _nearest_first(clues, target)
                size = 4
                while size < len(numbers) and not self._proves(Argument(numbers[:size], target)):
                    size += size // 2
                argument = self._without_spare_numbers(Argument(numbers[:size], target))
                yield (
                    argument,
                    lemmas.cheapest(
                        {mine for number in argument.numbers for mine in lemmas.needed_by(number)}
                    ),
                )

    def _by_total(self) -> Iterator[tuple[Argument, frozenset[int]]]:
        safe, clues, known = self._deductions.certain(0), self._lemmas.open_clues(), self._lemmas.known
        if not safe:
            return
        steps = self._lemmas.cheapest(known)
        packing = [clue for part in split(clues) for clue in _heaviest_packing(part)]
        rest = set(safe).difference(*(clue.cells for clue in packing))
        if rest and sum(clue.need for clue in packing) == self._facts.mine_count - len(known):
            yield (
                Argument(tuple(clue.cell for clue in packing), min(sorted(rest), key=self._appeal), True),
                steps,
            )
            return
        for target in self._targets(safe, clues):
            near = _nearest_first(clues, target)
            numbers = (*near, *(clue.cell for clue in clues if clue.cell not in near))
            argument = Argument(numbers, target, uses_total=True)
            with suppress(TooWide):
                argument = self._without_spare_numbers(argument)
            yield argument, steps

    def _targets(self, safe: Iterable[int], clues: Sequence[Clue]) -> list[int]:
        """A few safe cells, no two of which touch the same numbers."""
        holders = by_cell(clue.cells for clue in clues)
        distinct: dict[tuple[int, ...], int] = {}
        for cell in sorted(sorted(safe), key=self._appeal):
            distinct.setdefault(tuple(holders.get(cell, ())), cell)
        return list(distinct.values())[:MOST_TARGETS]

    def _proves(self, argument: Argument) -> bool:
        return self._facts.proves(argument, self._lemmas.known)

    def _without_spare_numbers(self, argument: Argument) -> Argument:
        for number in reversed(argument.numbers):
            shorter = argument._replace(numbers=tuple(other for other in argument.numbers if other != number))
            if self._proves(shorter):
                argument = shorter
        return argument


def _nearest_first(clues: Sequence[Clue], target: int) -> tuple[int, ...]:
    """The numbers that are linked to a cell, by the length of the link."""
    holders = by_cell(clue.cells for clue in clues)
    numbers: dict[int, None] = {}
    cells = [target]
    for cell in cells:
        for holder in holders.pop(cell, ()):
            if clues[holder].cell not in numbers:
                numbers[clues[holder].cell] = None
                cells += sorted(clues[holder].cells)
    return tuple(numbers)


def _heaviest_packing(clues: Sequence[Clue]) -> list[Clue]:
    """Clues that share no cell and need the most mines, as far as a short search finds."""
    best: list[Clue] = []
    stack = [(best, sorted(clues, key=lambda clue: -clue.need))]
    for _try in range(PACKING_TRIES):
        if not stack:
            break
        chosen, options = stack.pop()
        if not options:
            best = max(best, chosen, key=lambda packing: (sum(clue.need for clue in packing), -len(packing)))
            continue
        first, *others = options
        apart = [clue for clue in others if clue.cells.isdisjoint(first.cells)]
        if len(apart) < len(others):
            stack.append((chosen, others))
        stack.append(([*chosen, first], apart))
    return best
