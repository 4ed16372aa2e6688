"""Counts of three numbers on a board whose layout is known. They are the hard turns of a Deep board."""

import random
from itertools import combinations

from minesweeper.core.bitgrid import indexes
from minesweeper.solver.generate.walk import Walk


def three_numbers_open_a_cell(walk: Walk) -> bool:
    """Where one and two numbers are stuck: whether counts of three, with those rules, prove a cell safe."""
    trial = walk.copy()
    while trial.decide(_settled_by_a_triple(trial)):
        while trial.safe == walk.safe and trial.one_and_two_numbers():
            pass
        if trial.safe != walk.safe:
            return True
    return False


def planted_triple(walk: Walk, settled: int, rng: random.Random, most_changes: int) -> int:
    """On a stuck board: a few cells to add or remove mines on, so that three numbers decide and fewer do not.

    None of them is among the `settled` cells. Returns 0 if there are no such cells.
    """
    plans = [plan for plan in _nearly_triples(walk, most_changes) if not plan & settled]
    for plan in sorted(plans, key=lambda _plan: rng.random()):
        trial = Walk(walk.grid, walk.opened, walk.safe ^ plan, walk.mines ^ plan)
        if not (trial.one_number() or trial.two_numbers()):
            return plan
    return 0


def _nearly_triples(walk: Walk, most_changes: int) -> list[int]:
    """Small sets of cells such that adding or removing a mine on each would make a count of three work."""
    numbers, found = _numbers(walk), []
    for one in numbers:
        # A number within the other, or with a single cell in it, would leave the work to an easier rule.
        partners = [other for other in numbers if (other & one).bit_count() > 1 and one & ~other]
        for first, second in combinations(partners, 2):
            own, others = one & ~(first | second), (first | second) & ~one
            if not first & second and (own or others):
                found += [own & walk.safe | others & walk.mines, own & walk.mines | others & walk.safe]
    return [changes for changes in found if 0 < changes.bit_count() <= most_changes]


def _numbers(walk: Walk) -> list[int]:
    """For each number that is not finished, its undecided cells."""
    spread, undecided = walk.grid.spread, walk.safe | walk.mines
    return list(
        dict.fromkeys(spread(1 << cell) & undecided for cell in indexes(walk.opened & spread(undecided)))
    )


def _settled_by_a_triple(walk: Walk) -> int:
    """The cells that counts of one number against two others settle.

    It works if the one's own cells are all mines, and the others' own cells, and those that they share, are
    all safe. It works just as well with mines and safe cells changing places.
    """
    numbers, settled = _numbers(walk), 0
    for one in numbers:
        neighbours = [other for other in numbers if other & one and other != one]
        for own_kind, other_kind in ((walk.mines, walk.safe), (walk.safe, walk.mines)):
            unwanted = own_kind & ~one
            partners = [other for other in neighbours if not other & unwanted]
            for first, second in combinations(partners, 2):
                both = first & second
                if not (one & ~(first | second) & other_kind or both & own_kind):
                    settled |= one ^ (first | second) | both
    return settled
