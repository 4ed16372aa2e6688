"""Gentle, Tricky and Deep boards, by moving one mine at a time.

Random boards are almost never Tricky or Deep, so filtering cannot find them. Instead a mine is moved, and the
move is kept if the board is then about as near to its promise, or nearer. First the hard turns are made, one
after another from the start, and then the rest of the board is made clearable.

A move cannot change the turns that came before any number saw it, so the clearing resumes from there.
"""

import math
import random
from typing import NamedTuple

from minesweeper.core.bitgrid import BitGrid, indexes
from minesweeper.core.setup import Depth
from minesweeper.solver.budget import Budget, TooWide
from minesweeper.solver.generate.rejection import Dealer
from minesweeper.solver.generate.triples import planted_triple, three_numbers_open_a_cell
from minesweeper.solver.generate.turns import take_turn
from minesweeper.solver.generate.walk import Walk
from minesweeper.solver.kinds import Kind

COUNT_BUDGET = 20_000  # for one hard turn; a wider one would be no puzzle for a person


class Tuning(NamedTuple):
    """Any change to these values changes the layout that a seed gives."""

    most_moves: int  # after which the search gives up
    patience: int  # moves without a gain in making hard turns, after which it starts from a new board
    repair_patience: int  # the same, in making the rest clearable
    tricky_by: float  # the share of a Tricky board that may be open when its last hard turn comes
    deep_by: float  # the same for a Deep one
    recent_turns: int  # while hard turns are lacking, mines move among the cells first seen in so many turns
    most_planted: int  # cells that may change at once to make a count of three
    temperature: float  # how much worse a board may typically get by a move that is kept
    gentle_candidates: int  # of which the richest is taken, as Gentle boards tend to be bare


class _Moment(NamedTuple):
    """The state of the clearing after a turn."""

    seen: int  # the cells whose mines this turn and the earlier ones depended on
    opened: int
    undecided: int
    hard_turns: int


class _Clearing(NamedTuple):
    layout: int
    moments: list[_Moment]
    end: Walk
    distance: float  # from the promise; 0 if it is kept
    is_stuck: bool


def hard_turns_needed(depth: Depth, mines: int) -> int:
    if depth is Depth.TRICKY:
        return min(math.ceil(mines / 3), 20)
    return 1 + (mines >= 15) + (mines >= 30) if depth is Depth.DEEP else 0


def _last_hard_turn(moments: list[_Moment]) -> _Moment:
    """Or the start, if there has been none."""
    return next(moment for moment in moments if moment.hard_turns == moments[-1].hard_turns)


class Climber:
    """Searches for one board of a depth, from one first cell."""

    def __init__(
        self, grid: BitGrid, first: int, mines: int, depth: Depth, rng: random.Random, tuning: Tuning
    ) -> None:
        self._grid, self._first, self._depth, self._rng, self._tuning = grid, first, depth, rng, tuning
        self._allowed = grid.all & ~grid.spread(first)
        self._dealer = Dealer(self._allowed, mines, rng)
        self._safe_cells = grid.all.bit_count() - mines
        self._last_planted_at = 0  # the safe cells that were left there
        self._due_by = tuning.deep_by if depth is Depth.DEEP else tuning.tricky_by
        self._needed = hard_turns_needed(depth, mines)

    def layout(self) -> int | None:
        """A layout that keeps the promise, or None if the bounded search finds none."""
        found = []
        for _candidate in range(self._tuning.gentle_candidates if self._depth is Depth.GENTLE else 1):
            if (layout := self._climb()) is None:
                break
            found.append(layout)
        return max(found, key=self._numbers_beside_no_zero, default=None)

    def _numbers_beside_no_zero(self, layout: int) -> int:
        grid = self._grid
        zeros = grid.all & ~grid.spread(layout)
        return (grid.all & ~layout & ~grid.spread(zeros)).bit_count()

    def _climb(self) -> int | None:
        tuning, current, fruitless = self._tuning, self._fresh(), 0
        for _move in range(tuning.most_moves):
            if not current.distance:
                return current.layout
            if (fruitless := fruitless + 1) > (
                tuning.patience if self._lacks_hard_turns(current) else tuning.repair_patience
            ):
                current, fruitless = self._fresh(), 0
                continue
            moved = self._plant_a_triple(current) or self._move(current)
            layout = current.layout ^ moved
            if self._has_coin_toss(layout) and not self._has_coin_toss(current.layout):
                continue
            unchanged = [moment for moment in current.moments[1:] if not moment.seen & moved]
            trial = self._clear(layout, [current.moments[0], *unchanged])
            if trial.distance < current.distance:
                fruitless = 0
            if trial.distance <= current.distance - tuning.temperature * math.log(1 - self._rng.random()):
                current = trial
        return None

    def _fresh(self) -> _Clearing:
        first = self._first
        return self._clear(self._dealer.deal(), [_Moment(first, first, self._grid.all ^ first, 0)])

    def _has_coin_toss(self, layout: int) -> bool:
        return Walk.start(self._grid, layout, self._first).has_coin_toss()

    def _clear(self, layout: int, moments: list[_Moment]) -> _Clearing:
        """Go on from the last moment until the board is cleared or stuck, or a hard turn is overdue."""
        _seen, opened, undecided, hard = moments[-1]
        walk, overdue = Walk(self._grid, opened, undecided & ~layout, undecided & layout), False
        while walk.safe:
            opened = walk.opened
            if (kind := self._turn(walk)) is None:
                break
            is_hard = kind is (Kind.MORE if self._depth is Depth.DEEP else Kind.TWO)
            if overdue := not is_hard and self._is_overdue(hard, opened):
                break
            hard += is_hard
            moments.append(
                _Moment(self._grid.spread(opened) | walk.opened, walk.opened, walk.safe | walk.mines, hard)
            )
        is_stuck = bool(walk.safe) and not overdue
        return _Clearing(layout, moments, walk, self._distance(moments, walk, is_stuck), is_stuck)

    def _distance(self, moments: list[_Moment], end: Walk, is_stuck: bool) -> float:
        """A missing hard turn counts for 1. A board that lacks any is further off than all that do not."""
        if not (missing := max(self._needed - moments[-1].hard_turns, 0)):
            return 0.5 + 6 * end.safe.bit_count() / self._safe_cells if end.safe else 0
        # The next hard turn needs a board that is stuck, and some room since the last one.
        room = (end.opened ^ _last_hard_turn(moments).opened).bit_count()
        crowding = max(0, 1 - room / 10) if self._depth is Depth.DEEP else 0
        return 10 + missing + 0.1 * (not is_stuck) + 0.3 * crowding

    def _lacks_hard_turns(self, clearing: _Clearing) -> bool:
        return clearing.moments[-1].hard_turns < self._needed

    def _is_overdue(self, hard_turns: int, opened: int) -> bool:
        if hard_turns >= self._needed:
            return False
        return opened.bit_count() > 10 + self._safe_cells * self._due_by * (hard_turns + 1) / self._needed

    def _turn(self, walk: Walk) -> Kind | None:
        """None where the depth does not allow the turn that is needed."""
        budget = Budget(COUNT_BUDGET)
        kind = take_turn(walk, budget, Kind.ONE if self._depth is Depth.GENTLE else Kind.TWO)
        if kind or self._depth is not Depth.DEEP or not three_numbers_open_a_cell(walk):
            return kind
        try:
            walk.count(budget, use_total=False)
        except TooWide:
            return None
        return Kind.MORE

    def _plant_a_triple(self, current: _Clearing) -> int:
        """For a Deep board that is stuck and lacks a hard turn: a few moves that may make one there."""
        is_new = current.is_stuck and current.end.safe != self._last_planted_at
        if not (self._depth is Depth.DEEP and is_new and self._lacks_hard_turns(current)):
            return 0
        self._last_planted_at, layout = current.end.safe, current.layout
        settled = _last_hard_turn(current.moments).seen
        moved = planted_triple(current.end, settled, self._rng, self._tuning.most_planted)
        # The mine count is made up where no number sees it.
        unseen = ~self._grid.spread(current.end.opened)
        while surplus := (layout ^ moved).bit_count() - layout.bit_count():
            able = (layout if surplus > 0 else ~layout) & ~moved & self._allowed
            if not able:
                return 0
            moved |= self._any(able & unseen, able)
        return moved

    def _move(self, current: _Clearing) -> int:
        """Two cells, of which one has a mine. One is chosen where the clearing ended."""
        spread, end, layout, rng = self._grid.spread, current.end, current.layout, self._rng
        seen, undecided = spread(end.opened), end.safe | end.mines
        if self._lacks_hard_turns(current):
            back = 2 + int(rng.random() * self._tuning.recent_turns)
            near = seen & ~current.moments[max(len(current.moments) - back, 0)].seen
            cell, further = self._any(near, seen), ~seen
        else:
            near = undecided
            cell = self._any(undecided & seen, spread(end.safe) & layout, undecided)
            further = spread(spread(cell)) if rng.random() < 0.5 else self._allowed
        opposite = ~layout if cell & layout else layout
        return cell | self._any(opposite & (near if rng.random() < 0.5 else further), opposite)

    def _any(self, *preferred: int) -> int:
        """A random cell that may hold a mine, from the first of these sets that has one."""
        cells = indexes(
            next((usable for cells in preferred if (usable := cells & self._allowed)), self._allowed)
        )
        return 1 << cells[int(self._rng.random() * len(cells))]
