"""A run of puzzles: a unit of the course, what is due, or the moments of a game.

A sitting writes only to the training's own tables, and never touches a game.
"""

import math
import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from minesweeper.core.grid import Cell
from minesweeper.core.position import Position
from minesweeper.play.events import Event, News
from minesweeper.play.practice.puzzle import Puzzle
from minesweeper.play.table import Table
from minesweeper.play.work import Task
from minesweeper.storage.training import PracticeCard, Source, Tally, add_card, add_tally, reschedule
from minesweeper.text.i18n import _
from minesweeper.training.drills import Drill, new_drill, turned
from minesweeper.training.schedule import DamagedCard, after_answer
from minesweeper.training.techniques import Technique, picture_of

IN_A_ROW = 3  # right answers that finish a unit
LONGEST_SITTING_SECONDS = 5 * 60  # after which no further drill is begun
MOST_DRILLS = 15


class Sitting:
    """Deals one puzzle after another. A subclass says which, and what an answer leads to."""

    mines_solve_it = True

    def __init__(self, table: Table) -> None:
        self._table = table
        self._dealing: Task[Drill | None] = Task(table.worker)
        self.puzzle: Puzzle | None = None
        self.index = -1  # of the puzzle that is shown
        self.tally = Tally()

    @property
    def is_over(self) -> bool:
        raise NotImplementedError

    def advance(self, then: Callable[[], object]) -> None:
        """Deal the next puzzle in the background, and call `then` once it is there."""
        if not self._dealing.busy:
            self._dealing.start(
                self._next_drill(random.Random(self._table.rng.random())), partial(self._begin, then)
            )

    def cancel(self) -> None:
        self._dealing.cancel()

    def _next_drill(self, rng: random.Random) -> Callable[[], Drill | None]:
        raise NotImplementedError

    def _answered(self, *, right: bool, time: int) -> None:
        """Once for each puzzle."""

    def _found_no_drill(self, then: Callable[[], object]) -> None:
        """Only where `_next_drill` may give None."""

    def _begin(self, then: Callable[[], object]) -> None:
        table, drill = self._table, self._dealing.result
        if self._dealing.error:
            table.warnings.append(self._dealing.error)
            return
        if drill is None:
            self._found_no_drill(then)
            return
        self.index += 1
        self.puzzle = Puzzle(table.worker, table.clock, drill, mines_solve_it=self.mines_solve_it)
        self.puzzle.listeners.append(partial(self._on_event, self.puzzle))
        then()

    def _on_event(self, puzzle: Puzzle, event: Event) -> None:
        if event is News.ENDED:
            right, time = bool(puzzle.right_first_time), puzzle.stopwatch.read()
            self.tally = self.tally.plus(right, time)
            self._answered(right=right, time=time)

    def _save_try(self, technique: str, *, right: bool, time: int) -> None:
        tally = Tally().plus(right, time)
        change = partial(
            add_tally, technique=technique, source=Source.DRILL, at=self._table.now(), tally=tally
        )
        self._table.store.write(change, change)


class Unit(Sitting):
    """One technique. Its first puzzle is the picture of the idea, and is not answered."""

    def __init__(self, table: Table, technique: Technique) -> None:
        super().__init__(table)
        self.technique = technique
        self.in_a_row = 0

    @property
    def shows_idea(self) -> bool:
        return self.index == 0

    @property
    def is_over(self) -> bool:
        return self.in_a_row >= IN_A_ROW

    def _next_drill(self, rng: random.Random) -> Callable[[], Drill | None]:
        if self.index < 0:
            return partial(Drill.of, picture_of(self.technique))
        self.in_a_row %= IN_A_ROW  # the player may go on after finishing
        return partial(new_drill, self.technique, rng)

    def _answered(self, *, right: bool, time: int) -> None:
        self.in_a_row = self.in_a_row + 1 if right else 0
        self._save_try(self.technique.value, right=right, time=time)
        card = PracticeCard(self.technique.value, "", 0)
        if self.is_over and (learnt := after_answer(card, right=True, time=time, now=self._table.calendar())):
            self._table.store.write(("learnt", card.technique), partial(add_card, card=learnt))


class DueSitting(Sitting):
    """What the schedule says is due, the longest overdue first."""

    def __init__(self, table: Table, due: list[PracticeCard]) -> None:
        super().__init__(table)
        self.cards = due[:MOST_DRILLS]
        self._ends = math.inf

    @property
    def is_over(self) -> bool:
        return self.index + 1 >= len(self.cards) or self._table.clock() > self._ends

    def _next_drill(self, rng: random.Random) -> Callable[[], Drill | None]:
        self._ends = min(self._ends, self._table.clock() + LONGEST_SITTING_SECONDS)  # from the first drill
        card = self.cards[self.index + 1]
        return partial(_drill_for, card, rng)

    def _found_no_drill(self, then: Callable[[], object]) -> None:
        """A damaged card is dropped, or it would stop every sitting."""
        card = self.cards.pop(self.index + 1)
        self._table.store.write(card[:2], partial(reschedule, old=card, new=None))
        self._table.warnings.append(_("One drill was damaged, and has been dropped."))
        if self.index + 1 < len(self.cards):
            self.advance(then)

    def _answered(self, *, right: bool, time: int) -> None:
        card = self.cards[self.index]
        self._save_try(card.technique, right=right, time=time)
        schedule = partial(after_answer, right=right, time=time, now=self._table.calendar())
        try:
            following = schedule(card)
        except DamagedCard:
            self._table.warnings.append(_("This drill's schedule was damaged, and starts afresh."))
            following = schedule(card._replace(memory=""))
        self._table.store.write(card[:2], partial(reschedule, old=card, new=following))


class Look(NamedTuple):
    """A moment to look at again."""

    time: int
    position: Callable[[], Position]  # may be slow
    cell_to_explain: Cell | None = None


class SecondLook(Sitting):
    """The moments of one game or run, from a chosen one on. The answers are not recorded."""

    mines_solve_it = False

    def __init__(self, table: Table, moments: list[Look]) -> None:
        super().__init__(table)
        self.moments = moments

    @property
    def is_over(self) -> bool:
        return self.index + 1 >= len(self.moments)

    def _next_drill(self, rng: random.Random) -> Callable[[], Drill | None]:
        moment = self.moments[self.index + 1]
        return lambda: Drill.of(moment.position())

    def _begin(self, then: Callable[[], object]) -> None:
        super()._begin(then)
        if self.puzzle and (cell := self.moments[self.index].cell_to_explain):
            self.puzzle.coach.ask_about(cell)


def _drill_for(card: PracticeCard, rng: random.Random) -> Drill | None:
    """None for a card that is damaged."""
    try:
        technique = Technique(card.technique)
        if card.position:
            return _disguised(card.position, rng)
    except ValueError:
        return None
    return new_drill(technique, rng)


def _disguised(text: str, rng: random.Random) -> Drill:
    """Turned or mirrored, so that memory does not give the answer. A wide board stays wide."""
    position = Position.parse(text)
    return Drill.of(turned(position, rng.randrange(1, 8 if position.width < 2 * position.height - 2 else 4)))
