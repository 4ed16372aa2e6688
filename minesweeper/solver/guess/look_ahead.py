"""Judging guesses by their risk, and by the position that each would lead to.

A score is the chance that the cell is safe, times one plus the effects below. Each is the share by which
something raises or lowers the chance to win. They were fitted to games played on from rival guesses.
"""

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, repeat

from minesweeper.solver.budget import Budget, TooWide
from minesweeper.solver.clues import Clue, Impossible
from minesweeper.solver.counting.analysis import Deductions
from minesweeper.solver.counting.odds import Odds
from minesweeper.solver.guess.future_tosses import toss_risks
from minesweeper.solver.guess.what_if import WhatIf

# Of a risk that would have to be taken later anyway, as a side of a coin toss or as a mine that makes one.
FORGIVEN_AS_SIDE, FORGIVEN_AS_WALL = 0.75, 0.34
FRONTIER_NEIGHBOUR = -0.0036  # for each that the cell has
NEXT_RISKS = (-0.53, -0.25, -0.14, -0.07)  # times the risks of the four safest moves that follow
SAFE_MOVE_FOLLOWS = 0.012
DOUBT_REMOVED = 0.04  # up to one unit of `_doubt`
BEST_PROSPECT = SAFE_MOVE_FOLLOWS + DOUBT_REMOVED

NEAR_BEST = 0.8  # cells with at least this share of the best merit are looked into
MOST_LOOKED_INTO = 30
BUDGET = 60_000
ROUNDING = 1e-9


def best_by_look_ahead(deductions: Deductions, candidates: list[int]) -> int:
    """The candidates come safest first."""
    look = _LookAhead(deductions)
    best, best_score, chances = candidates[0], 0.0, deductions.chances
    with suppress(TooWide):
        risks = toss_risks(deductions, candidates, look.budget)
        for cell in candidates:
            if risks.as_side[cell] > chances[cell] * (1 - ROUNDING):  # safe, or a toss that cannot be avoided
                return cell
        # A merit is the part of the score that needs no looking ahead.
        merits = {
            cell: (1 - chances[cell]) * (1 + FRONTIER_NEIGHBOUR * look.frontier_neighbours(cell))
            + FORGIVEN_AS_SIDE * risks.as_side[cell]
            + FORGIVEN_AS_WALL * risks.as_wall[cell]
            for cell in candidates
        }
        threshold = max(merits.values()) * NEAR_BEST
        for cell in sorted(merits, key=merits.__getitem__, reverse=True)[:MOST_LOOKED_INTO]:
            if best_score and merits[cell] < threshold:
                break
            if merits[cell] + (1 - chances[cell]) * BEST_PROSPECT > best_score:
                score = look.score(cell, merits[cell], best_score)
                if score > best_score + ROUNDING:
                    best, best_score = cell, score
    return best


class _LookAhead:
    def __init__(self, deductions: Deductions) -> None:
        self._deductions, self._around = deductions, deductions.may_be_safe_round
        self._frontier = {cell for _chance, cells in deductions.odds.groups for cell in cells}
        self._doubt = _doubt(deductions.odds, deductions.outside.bit_count())
        self.budget = Budget(BUDGET)

    def frontier_neighbours(self, cell: int) -> int:
        return len(self._frontier.intersection(self._around(cell)))

    def score(self, cell: int, merit: float, to_beat: float) -> float:
        """It is 0 for a cell that can only show one number, and for one that cannot reach `to_beat`."""
        deductions, around = self._deductions, frozenset(self._around(cell))
        what_if = WhatIf(deductions, around | {cell}, self.budget)
        safety = unseen = 1 - deductions.chances[cell]
        expected, score = sum(deductions.chances[near] for near in around), merit
        for number in sorted(range(len(around) + 1), key=lambda number: abs(number - expected)):
            if score + unseen * BEST_PROSPECT <= to_beat:
                return 0.0
            if unseen < ROUNDING:
                break
            with suppress(Impossible):
                odds = what_if.odds_after(Clue(cell, number, around))
                chance = math.exp(odds.log_layouts - deductions.odds.log_layouts)
                if chance > safety * (1 - ROUNDING):
                    return 0.0
                score += chance * self._prospect(cell, odds, what_if.outside)
                unseen -= chance
        return score

    def _prospect(self, opened: int, odds: Odds, outside: int) -> float:
        """The effect of the position in which these odds hold."""
        risks = chain(self._next_risks(opened, odds, outside), repeat(0.5))
        has_safe_move = any(chance == 0 for chance, _cells in odds.groups) or (
            outside > 0 and odds.outside == 0
        )
        return (
            sum(weight * min(risk, 0.5) for weight, risk in zip(NEXT_RISKS, risks, strict=False))
            + SAFE_MOVE_FOLLOWS * has_safe_move
            + DOUBT_REMOVED * min(self._doubt - _doubt(odds, outside), 1)
        )

    def _next_risks(self, opened: int, odds: Odds, outside: int) -> Iterator[float]:
        """Lowest first. A cell with no uncertain neighbour is left out, as its number would tell nothing."""
        settled = {cell for chance, cells in odds.groups if chance in (0, 1) for cell in cells} | {opened}
        for chance, cells in sorted([*odds.groups, (odds.outside, [])]):
            if not cells:
                yield from repeat(chance, outside)
            yield from (chance for cell in cells if not settled.issuperset(self._around(cell)))


def _doubt(odds: Odds, outside: int) -> float:
    """The variance of each cell, summed. A cell that is as likely safe as not adds a quarter."""
    in_groups = sum(chance * (1 - chance) * len(cells) for chance, cells in odds.groups)
    return in_groups + odds.outside * (1 - odds.outside) * outside
