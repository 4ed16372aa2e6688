"""Which cell to open next."""

import heapq
import math
from contextlib import suppress

from minesweeper.core.bitgrid import indexes
from minesweeper.core.errors import BoardError
from minesweeper.core.grid import Cell
from minesweeper.core.position import Position
from minesweeper.solver.budget import Budget, TooWide
from minesweeper.solver.clues import Clue, Impossible
from minesweeper.solver.counting.analysis import Deductions
from minesweeper.solver.counting.component import Component, split
from minesweeper.solver.counting.odds import Odds, weigh
from minesweeper.solver.guess.coin_toss import unavoidable_guess
from minesweeper.solver.guess.endgame import best_by_search

ENDGAME_LAYOUTS = 1500
ENDGAME_BUDGET = 260_000  # cells looked at
NEAR_SAFEST = 0.9  # cells at least this share as safe as the safest are looked into
MOST_CANDIDATES, MOST_OUTSIDE_CANDIDATES = 16, 6
PROGRESS_BONUS = 0.05
SECOND_BEST_WEIGHT = 0.2  # a position with one good guess is worse than a position with two
LOOK_AHEAD_BUDGET = 40_000


def best_move(position: Position) -> Cell:
    """A certainly safe cell if there is one, else the guess that is most likely to win the game."""
    deductions = Deductions(position)
    safe = deductions.certain(0)
    return deductions.grid.cell(safe[0] if safe else best_guess(deductions))


def best_guess(deductions: Deductions, endgame_budget: int = ENDGAME_BUDGET) -> int:
    candidates = _candidates(deductions)
    if not candidates:
        raise BoardError("every safe cell is already open")
    if not deductions.exact:
        return candidates[0]
    if deductions.odds.log_layouts <= math.log(ENDGAME_LAYOUTS):
        with suppress(TooWide):
            cell = best_by_search(deductions, Budget(endgame_budget))
            return candidates[0] if cell is None else cell
    cell = unavoidable_guess(deductions)
    return _best_by_look_ahead(deductions, candidates) if cell is None else cell


def _candidates(deductions: Deductions) -> list[int]:
    """Cells that may be safe, safest first. Of those that touch no number, only the most promising."""
    chances, offsets = deductions.chances, deductions.grid.offsets
    inside = {cell for _chance, cells in deductions.odds.groups for cell in cells if chances[cell] < 1}

    def unknown_around(cell: int) -> int:
        return sum(chances.get(cell + offset, 1) < 1 for offset in offsets)

    # Few unknown neighbours make a zero likely; neighbours on the frontier make any number useful.
    kinds: dict[tuple[int, tuple[int, ...]], int] = {}
    for cell in indexes(deductions.outside) if deductions.odds.outside < 1 else ():
        shared = tuple(cell + offset for offset in offsets if cell + offset in inside)
        kinds.setdefault((unknown_around(cell) - len(shared), shared), cell)
    promising = sorted(kinds, key=lambda kind: (kind[0], -len(kind[1])))[:MOST_OUTSIDE_CANDIDATES]
    cells = inside | {kinds[kind] for kind in promising}
    return sorted(cells, key=lambda cell: (chances[cell], unknown_around(cell), cell))


def _best_by_look_ahead(deductions: Deductions, candidates: list[int]) -> int:
    budget = Budget(LOOK_AHEAD_BUDGET)
    best, best_score = candidates[0], 0.0
    threshold = (1 - deductions.chances[best]) * NEAR_SAFEST
    with suppress(TooWide):
        for cell in candidates[:MOST_CANDIDATES]:
            safety = 1 - deductions.chances[cell]
            if best_score and (safety < threshold or safety * (1 + safety * PROGRESS_BONUS) <= best_score):
                break
            score = _score(deductions, cell, best_score, budget)
            if score > best_score:
                best, best_score = cell, score
    return best


def _score(deductions: Deductions, cell: int, to_beat: float, budget: Budget) -> float:
    """The chance of surviving this move and the next, with a little extra for needing no second guess.

    It is 0 for a cell that can only show one number, and for one that cannot reach `to_beat`.
    """
    settled = deductions.mines | deductions.safe
    around = frozenset(
        near
        for near in (cell + step for step in deductions.grid.offsets)
        if near in deductions.chances and not settled >> near & 1
    )
    touched = around | {cell}
    kept: list[Component] = []
    clues: list[Clue] = []
    for component in deductions.components:
        if all(touched.isdisjoint(clue.cells) for clue in component.clues):
            kept.append(component)
        else:
            clues += [clue._replace(cells=clue.cells - {cell}) for clue in component.clues]
    outside = deductions.outside.bit_count() - sum(deductions.outside >> near & 1 for near in touched)

    safety = unseen = 1 - deductions.chances[cell]
    expected = sum(deductions.chances[near] for near in around)
    survival = progress = 0.0
    for number in sorted(range(len(around) + 1), key=lambda number: abs(number - expected)):
        try:
            parts = split([*clues, Clue(cell, number, around)])
            changed = [Component(part, deductions.grid.stride, budget) for part in parts]
            odds = weigh(kept + changed, outside, deductions.mines_left, budget)
        except Impossible:
            continue
        chance = math.exp(odds.log_layouts - deductions.odds.log_layouts)
        if chance > safety * (1 - 1e-9):
            return 0.0
        next_safety = _next_safety(odds, outside)
        survival += chance * next_safety
        progress += chance * (next_safety == 1)
        unseen -= chance
        if (survival + unseen) * (1 + (progress + unseen) * PROGRESS_BONUS) <= to_beat:
            return 0.0
        if unseen < 1e-9:
            break
    return survival * (1 + progress * PROGRESS_BONUS)


def _next_safety(odds: Odds, outside: int) -> float:
    chances = [chance for chance, cells in odds.groups for _cell in cells[:2]] + [odds.outside] * min(
        outside, 2
    )
    best, second = heapq.nsmallest(2, [*chances, 1.0, 1.0])
    if best in (0, 1):  # a safe move, or nothing but mines and so a win
        return 1.0
    return 1 - best * (1 - SECOND_BEST_WEIGHT) - second * SECOND_BEST_WEIGHT
