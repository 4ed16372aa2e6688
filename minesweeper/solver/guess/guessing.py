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
from minesweeper.solver.counting.odds import Odds
from minesweeper.solver.guess.coin_toss import unavoidable_guess
from minesweeper.solver.guess.endgame import Region, best_by_search, isolated_regions
from minesweeper.solver.guess.future_tosses import toss_risks
from minesweeper.solver.guess.what_if import WhatIf

ENDGAME_LAYOUTS = 1500
ENDGAME_BUDGET = 260_000  # cells looked at
NEAR_SAFEST = 0.9  # cells at least this share as safe as the safest are looked into
MOST_CANDIDATES, MOST_OUTSIDE_CANDIDATES = 16, 6
MOST_TOSS_CANDIDATES = 40
PROGRESS_BONUS = 0.05
SECOND_BEST_WEIGHT = 0.2  # a position with one good guess is worse than a position with two
TOSS_WEIGHT = 0.9  # how much of a risk that would have to be taken later is forgiven now
LOOK_AHEAD_BUDGET = 60_000


def best_move(position: Position) -> Cell:
    """A certainly safe cell if there is one, else the guess that is most likely to win the game."""
    deductions = Deductions(position)
    safe = deductions.certain(0)
    return deductions.grid.cell(safe[0] if safe else best_guess(deductions))


def best_guess(deductions: Deductions) -> int:
    candidates = _candidates(deductions)
    if not candidates:
        raise BoardError("every safe cell is already open")
    if not deductions.exact:
        return candidates[0]
    budget = Budget(ENDGAME_BUDGET)
    with suppress(TooWide):
        for region in isolated_regions(deductions, ENDGAME_LAYOUTS):
            if (cell := best_by_search(deductions, region, budget)) is not None:
                return cell
        if deductions.odds.log_layouts <= math.log(ENDGAME_LAYOUTS):
            everything = Region(deductions.components, indexes(deductions.outside), deductions.mines_left)
            cell = best_by_search(deductions, everything, budget)
            return candidates[0] if cell is None else cell
    cell = unavoidable_guess(deductions)
    return _best_by_look_ahead(deductions, candidates) if cell is None else cell


def _candidates(deductions: Deductions) -> list[int]:
    """Cells that may be safe, safest first. Of those that touch no number, only the most promising."""
    chances, grid, offsets = deductions.chances, deductions.grid, deductions.grid.offsets
    unknown = {cell for cell, chance in chances.items() if chance < 1}
    inside = {cell for _chance, cells in deductions.odds.groups for cell in cells if chances[cell] < 1}

    def unknown_around(cell: int) -> int:
        return len(unknown.intersection([cell + offset for offset in offsets]))

    # Few unknown neighbours make a zero likely; neighbours on the frontier make any number useful.
    kinds: dict[tuple[int, tuple[int, ...]], int] = {}
    # Cells far from every edge and number are all alike, so the first stands for them all.
    inner = grid.interior(deductions.outside)
    unlike = deductions.outside & ~inner | inner & -inner
    for cell in indexes(unlike) if deductions.odds.outside < 1 else ():
        shared = tuple([cell + offset for offset in offsets if cell + offset in inside])
        kinds.setdefault((unknown_around(cell) - len(shared), shared), cell)
    promising = sorted(kinds, key=lambda kind: (kind[0], -len(kind[1])))[:MOST_OUTSIDE_CANDIDATES]
    cells = inside | {kinds[kind] for kind in promising}
    return sorted(cells, key=lambda cell: (chances[cell], unknown_around(cell), cell))


def _best_by_look_ahead(deductions: Deductions, candidates: list[int]) -> int:
    budget = Budget(LOOK_AHEAD_BUDGET)
    best, best_score, chances = candidates[0], 0.0, deductions.chances
    with suppress(TooWide):
        risks = toss_risks(deductions, candidates[:MOST_TOSS_CANDIDATES], budget)
        for cell, risk in risks.items():
            if risk > chances[cell] * (1 - 1e-9):  # safe, or a toss that cannot be avoided
                return cell
        merits = {cell: 1 - chances[cell] + TOSS_WEIGHT * risk for cell, risk in risks.items()}
        threshold = max(merits.values()) * NEAR_SAFEST
        for cell in sorted(merits, key=merits.__getitem__, reverse=True)[:MOST_CANDIDATES]:
            merit = merits[cell]
            if best_score and (merit < threshold or merit * (1 + merit * PROGRESS_BONUS) <= best_score):
                break
            bonus = merit / (1 - chances[cell])
            score = bonus * _score(deductions, cell, best_score / bonus, budget)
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
    what_if = WhatIf(deductions, around | {cell}, budget)
    safety = unseen = 1 - deductions.chances[cell]
    expected = sum(deductions.chances[near] for near in around)
    survival = progress = 0.0
    for number in sorted(range(len(around) + 1), key=lambda number: abs(number - expected)):
        try:
            odds = what_if.odds_after(Clue(cell, number, around))
        except Impossible:
            continue
        chance = math.exp(odds.log_layouts - deductions.odds.log_layouts)
        if chance > safety * (1 - 1e-9):
            return 0.0
        next_safety = _next_safety(odds, what_if.outside)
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
