"""The early steps of a proof. They only ever find mines: a step that found a safe cell would be the last."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from minesweeper.solver.clues import Clue, by_cell, linked, one_number, two_numbers
from minesweeper.solver.proof.facts import Argument, Facts

EXACT_COVER = 8  # for more mines than this, the steps are chosen greedily


class Lemma(NamedTuple):
    numbers: tuple[int, ...]  # one, or the needs_more and the needs_fewer of two
    mines: frozenset[int]
    steps: frozenset[int]  # the positions of itself and of all that it rests on


class Lemmas:
    """Every way in which one or two numbers prove mines, each listed after what it rests on."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.all: list[Lemma] = []
        self.known: dict[int, list[Lemma]] = {}  # by mine
        self._folded: set[int] = set()
        for clue in facts.clues.values():
            if clue.need == len(clue.cells):
                self._add((clue.cell,), clue.cells, frozenset())

    def open_clues(self) -> list[Clue]:
        return [clue for clue in self.facts.given(list(self.facts.clues), self.known) if clue.cells]

    def add_two_number_lemmas(self) -> None:
        while found := [
            (needs_more, needs_fewer, mines, self.cheapest(self.needed_by(needs_more.cell, needs_fewer.cell)))
            for needs_more, needs_fewer in overlapping(self.open_clues())
            for safe, mines in [two_numbers(needs_more, needs_fewer)]
            if mines and not safe
        ]:
            for needs_more, needs_fewer, mines, steps in found:
                self._add((needs_more.cell, needs_fewer.cell), mines, steps)

    def needed_by(self, *numbers: int) -> frozenset[int]:
        """The known mines that a step of one or two numbers relies on: those at its last number alone."""
        cells = [self.facts.clues[number].cells for number in numbers]
        return frozenset(cell for cell in cells[-1].difference(*cells[:-1]) if cell in self.known)

    def effort(self, steps: Collection[int]) -> tuple[int, int]:
        """The steps that the player has to read, and the numbers in them."""
        shown = [step for step in steps if step not in self._folded]
        return len(shown), sum(len(self.all[step].numbers) for step in shown)

    def cheapest(self, mines: Collection[int]) -> frozenset[int]:
        """The easiest set of steps that proves these mines."""
        if len(mines) > EXACT_COVER:
            return self._greedy(mines)
        return self._search(frozenset(mines), frozenset())

    def needed_steps(self, steps: Collection[int], argument: Argument) -> list[Lemma]:
        """Drop every step that the argument can do without."""
        lemmas = [self.all[step] for step in sorted(steps)]
        clues = self.facts.clues
        reach = [frozenset().union(*(clues[number].cells for number in lemma.numbers)) for lemma in lemmas]
        known = {mine for lemma in lemmas for mine in lemma.mines}
        kept: list[int] = []
        # Steps that share no cell cannot affect each other, so only one cluster is retraced for each trial.
        for cluster in linked(reach):
            known -= set().union(*(lemmas[member].mines for member in cluster))
            proved = self._proved(lemmas[member] for member in cluster)
            known |= proved
            for candidate in reversed(cluster):
                others = [member for member in cluster if member != candidate]
                lost = proved - self._proved(lemmas[member] for member in others)
                known -= lost
                if not lost or self.facts.proves(argument, known):
                    cluster, proved = others, proved - lost
                else:
                    known |= lost
            kept += cluster
        return [lemmas[member] for member in sorted(kept)]

    def _proved(self, lemmas: Iterable[Lemma]) -> set[int]:
        known: set[int] = set()
        for lemma in lemmas:
            known |= conclusion(self.facts.given(lemma.numbers, known))[1]
        return known

    def _add(self, numbers: tuple[int, ...], mines: frozenset[int], rests_on: frozenset[int]) -> None:
        lemma = Lemma(numbers, mines, rests_on | {len(self.all)})
        if all(map(self.facts.is_flagged, mines)):
            self._folded.add(len(self.all))
        self.all.append(lemma)
        for mine in mines:
            self.known.setdefault(mine, []).append(lemma)

    def _search(self, mines: frozenset[int], steps: frozenset[int]) -> frozenset[int]:
        if not mines:
            return steps
        # Of the lemmas that prove the same of these mines, only the easiest is worth trying.
        options = sorted(
            self.known[min(mines)], key=lambda lemma: self._cost(lemma.steps - steps), reverse=True
        )
        distinct = {lemma.mines & mines: lemma for lemma in options}
        return min(
            (self._search(mines - found, steps | lemma.steps) for found, lemma in distinct.items()),
            key=self._cost,
        )

    def _greedy(self, mines: Collection[int]) -> frozenset[int]:
        steps: set[int] = set()
        proved: set[int] = set()
        for mine in sorted(mines, key=lambda mine: len(self.known[mine])):
            if mine not in proved:
                lemma = min(
                    self.known[mine],
                    key=lambda one: (self.effort(one.steps - steps)[0], -len(one.mines - proved)),
                )
                steps |= lemma.steps
                proved |= lemma.mines
        return frozenset(steps)

    def _cost(self, steps: frozenset[int]) -> tuple[int, int, int]:
        return *self.effort(steps), len(steps)


def overlapping(clues: Sequence[Clue]) -> Iterator[tuple[Clue, Clue]]:
    """Each ordered pair of clues that share a cell, where the first needs no fewer mines than the second."""
    holders = by_cell(clue.cells for clue in clues)
    for position, clue in enumerate(clues):
        for other in sorted({holder for cell in clue.cells for holder in holders[cell]} - {position}):
            if clue.need >= clues[other].need:
                yield clue, clues[other]


def conclusion(clues: Sequence[Clue]) -> tuple[frozenset[int], frozenset[int]]:
    """The safe cells and the mines that one clue, or a needs_more and a needs_fewer one, give."""
    return one_number(clues[0]) if len(clues) == 1 else two_numbers(*clues)
