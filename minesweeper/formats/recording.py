"""What the mouse did in a replay file, and how that becomes moves, and the reverse."""

from array import array
from collections.abc import Iterator, Sequence
from heapq import merge

from minesweeper.core.cancellation import checkpoint
from minesweeper.core.errors import FormatError
from minesweeper.core.grid import Cell
from minesweeper.core.mouse import Mouse, Signal
from minesweeper.core.moves import POINTER_UNITS, Action, Move, PointerSample
from minesweeper.core.replay import Replay
from minesweeper.text.i18n import _

LONGEST = 999_999_000  # milliseconds: RAWVF times have up to six digits, and stored ones 31 bits
FARTHEST = 1_000_000  # a pointer position is kept within this, which is far off any board
TRAIL_INTERVAL = 10
Event = tuple[int, Signal, int, int]

_CLICKS = {
    Action.OPEN: (Signal.LEFT_DOWN, Signal.LEFT_UP),
    Action.FLAG: (Signal.RIGHT_DOWN, Signal.RIGHT_UP),
    Action.MARK: (Signal.RIGHT_DOWN, Signal.RIGHT_UP),
    Action.CHORD: (Signal.MIDDLE_DOWN, Signal.MIDDLE_UP),
    Action.FORFEIT: (),  # no other reader has the strict rule, so there the game is unfinished
}


class Recording:
    """Mouse events on a board. They are kept in arrays, because a large file holds very many."""

    def __init__(self, game: Replay, *, question_marks: bool = False, click_to_chord: bool = False) -> None:
        """`game` gives all but the moves, the trail and the time, which come from the events."""
        self.game = game
        self.question_marks, self.click_to_chord = question_marks, click_to_chord
        self._times, self._xs, self._ys = array("q"), array("i"), array("i")
        self._signals: list[Signal] = []
        self._replay: Replay | None = None
        self._began = self._length = 0

    @classmethod
    def of(cls, replay: Replay) -> "Recording":
        """Each move becomes a plain click, so that any reader plays it the same way."""
        recording = cls(replay)
        marks, position = False, (0, 0)
        streams: list[Sequence[PointerSample | Move]] = [replay.trail, replay.moves]
        for item in merge(*streams, key=lambda item: item.time):
            if isinstance(item, PointerSample):
                position = item.x, item.y
                recording.add(item.time, Signal.MOVED, *position)
                continue
            if recording._cell_at(*position) != item.cell:
                x, y = item.cell or (-1, -1)
                position = x * POINTER_UNITS + POINTER_UNITS // 2, y * POINTER_UNITS + POINTER_UNITS // 2
            if item.action is (Action.FLAG if marks else Action.MARK):
                marks = not marks
                recording.add(item.time, Signal.TOGGLE_MARKS, 0, 0)
            for signal in _CLICKS[item.action]:
                recording.add(item.time, signal, *position)
        recording.add(replay.time, Signal.MOVED, *position)
        return recording

    def add(self, time: int, signal: Signal, x: int, y: int) -> None:
        """`x` and `y` are in sixteenths of a cell. A time that steps back is raised to the one before."""
        checkpoint()
        times = self._times
        if times and time < times[-1]:
            time = times[-1]
        elif times and time - times[0] > LONGEST:
            raise FormatError(_("The replay lasts longer than the limit of 11 days."))
        times.append(time)
        self._signals.append(signal)
        self._xs.append(x if abs(x) < FARTHEST else -FARTHEST)
        self._ys.append(y if abs(y) < FARTHEST else -FARTHEST)

    def events(self) -> Iterator[Event]:
        """Up to the end of the game, timed from the first opening. Earlier ones are at time 0."""
        self.replay()
        for index in range(self._length):
            yield (
                max(self._times[index] - self._began, 0),
                self._signals[index],
                self._xs[index],
                self._ys[index],
            )

    def replay(self) -> Replay:
        if not self._times:
            raise FormatError(_("The replay is cut short: it has no mouse events."))
        self._replay = self._replay or self._play()
        return self._replay

    def _play(self) -> Replay:
        attempt = self.game.attempt(0)
        mouse = Mouse(attempt.board, question_marks=self.question_marks, click_to_chord=self.click_to_chord)
        trail: list[PointerSample] = []
        started, now, sampled = False, 0, -TRAIL_INTERVAL
        moved, toggled = Signal.MOVED, Signal.TOGGLE_MARKS
        for time, signal, x, y in zip(self._times, self._signals, self._xs, self._ys, strict=True):
            checkpoint()
            self._length += 1
            if not started:
                self._began = time
            now = time - self._began
            if now - sampled >= TRAIL_INTERVAL and signal is not toggled:
                trail.append(PointerSample(now, x, y))
                sampled = now
            if signal is not moved and (move := mouse.feed(signal, self._cell_at(x, y))):
                attempt.apply(Move(move.action, move.cell, now))
                started = attempt.started
                if attempt.finished:
                    break
        return self.game._replace(moves=tuple(attempt.moves), time=now, trail=tuple(trail))

    def _cell_at(self, x: int, y: int) -> Cell | None:
        column, row = x // POINTER_UNITS, y // POINTER_UNITS
        setup = self.game.setup
        return (column, row) if 0 <= column < setup.width and 0 <= row < setup.height else None
