"""A game's moves as mouse events that any program plays in the same way.

A *gesture* lasts from a press until every button is up again. Where the stored presses of a gesture make its
moves under the plain rules, they are kept as they were. Any other move, such as a key, a long press or a
chord by a single click, becomes a plain click.
"""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial

from minesweeper.core.grid import Cell
from minesweeper.core.mouse import PRESSES, RELEASES, Mouse, Signal
from minesweeper.core.moves import POINTER_UNITS, Action, Move, PointerSample
from minesweeper.core.replay import Replay
from minesweeper.core.setup import Setup
from minesweeper.core.states import OPEN

Event = tuple[int, Signal, int, int]  # a time, and a place in sixteenths of a cell
SAME_MOMENT_MS = 20  # by which a move's time may follow that of its press or release

_CLICKS = {
    Action.OPEN: (Signal.LEFT_DOWN, Signal.LEFT_UP),
    Action.FLAG: (Signal.RIGHT_DOWN, Signal.RIGHT_UP),
    Action.MARK: (Signal.RIGHT_DOWN, Signal.RIGHT_UP),
    Action.CHORD: (Signal.MIDDLE_DOWN, Signal.MIDDLE_UP),
    Action.FORFEIT: (Signal.LEFT_DOWN, Signal.LEFT_UP),  # the file's result says that it ended the game
}


def cell_at(setup: Setup, x: int, y: int) -> Cell | None:
    column, row = x // POINTER_UNITS, y // POINTER_UNITS
    return (column, row) if 0 <= column < setup.width and 0 <= row < setup.height else None


class Hand:
    def __init__(self, replay: Replay, *, clicks_off_the_board: bool = True) -> None:
        """Without `clicks_off_the_board`, such a click goes to the nearest cell where it does nothing."""
        self._clicks_off_the_board = clicks_off_the_board
        self._replay, self._attempt = replay, replay.attempt(0)
        self._moves = deque(replay.moves)  # still to be made
        self._place, self._marks = (0, 0), False

    def events(self) -> Iterator[Event]:
        for gesture in _gestures(self._replay.trail):
            while self._moves and self._moves[0].time < gesture[0][0]:
                yield from self._plain_click()
            if (events := self._as_played(gesture)) is not None:
                yield from events
                self._place = gesture[-1][2:]
                continue
            for time, _signal, x, y in gesture:
                while self._moves and self._moves[0].time < time:
                    yield from self._plain_click()
                self._place = x, y
                yield time, Signal.MOVED, x, y
        while self._moves:
            yield from self._plain_click()
        yield self._replay.time, Signal.MOVED, *self._place

    def _as_played(self, gesture: list[Event]) -> list[Event] | None:
        """The gesture with the exact times of its moves, or None if it does not make the next moves."""
        mouse, events, made = Mouse(self._attempt.board, question_marks=self._marks), [], 0
        for time, signal, x, y in gesture:
            due = self._moves[made] if made < len(self._moves) else None
            cell = cell_at(self._replay.setup, x, y)
            if not (cell or signal is Signal.MOVED or self._clicks_off_the_board):
                return None
            if move := mouse.feed(signal, cell):
                if due is None or move[:2] != due[:2] or not 0 <= due.time - time <= SAME_MOMENT_MS:
                    return None
                time, made = due.time, made + 1
            elif due and due.time < time:
                return None
            events.append((time, signal, x, y))
        if mouse.buttons and made < len(self._moves):  # a held button would change what follows
            return None
        for _move in range(made):
            self._take_move()
        return events

    def _take_move(self) -> Move:
        self._attempt.apply(self._moves[0])
        return self._moves.popleft()

    def _harmless_cell(self, action: Action) -> Cell | None:
        """A chord does nothing on a covered cell, and a click nothing on an open one."""
        rows, pointer = (
            self._attempt.board.open_status,
            [place / POINTER_UNITS - 0.5 for place in self._place],
        )
        cells = (
            (x, y)
            for y, row in enumerate(rows)
            for x, state in enumerate(row)
            if (state == OPEN) != (action is Action.CHORD)
        )
        return min(cells, key=partial(math.dist, pointer), default=None)

    def _plain_click(self) -> Iterator[Event]:
        move = self._take_move()
        cell = move.cell if move.cell or self._clicks_off_the_board else self._harmless_cell(move.action)
        if not (cell or self._clicks_off_the_board):
            return
        if cell_at(self._replay.setup, *self._place) != cell:
            x, y = cell or (-1, -1)
            self._place = x * POINTER_UNITS + POINTER_UNITS // 2, y * POINTER_UNITS + POINTER_UNITS // 2
        if move.action is (Action.FLAG if self._marks else Action.MARK):
            self._marks = not self._marks
            yield move.time, Signal.TOGGLE_MARKS, 0, 0
        for signal in _CLICKS[move.action]:
            yield move.time, signal, *self._place


def _gestures(trail: Sequence[PointerSample]) -> Iterator[list[Event]]:
    """A movement with no button down is a gesture of its own."""
    gesture: list[Event] = []
    held = 0
    for time, x, y, buttons in trail:
        signals = [signal for button, signal in PRESSES.items() if button & buttons & ~held]
        signals += [signal for button, signal in RELEASES.items() if button & held & ~buttons]
        gesture += [(time, signal, x, y) for signal in signals or [Signal.MOVED]]
        held = buttons
        if not held:
            yield gesture
            gesture = []
    if gesture:
        yield gesture
