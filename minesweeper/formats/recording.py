"""What the mouse did in a replay file, and how that becomes moves, and the reverse."""

from array import array
from collections.abc import Iterator

from minesweeper.core.cancellation import checkpoint
from minesweeper.core.errors import FormatError
from minesweeper.core.mouse import Mouse, Signal
from minesweeper.core.moves import Action, Move, PointerSample
from minesweeper.core.replay import Replay
from minesweeper.formats.hand import Event, Hand, cell_at
from minesweeper.text.i18n import _

LONGEST_GAME_MS = 999_999_000  # RAWVF times have up to six digits, and stored ones 31 bits
MOST_EVENTS = 250_000  # half an hour of a busy mouse; a longer game of ours is exported with fewer movements
FARTHEST = 1_000_000  # a pointer position is kept within this, which is far off any board
EVENTS_PER_MOVE = 3  # at most
TRAIL_INTERVAL_MS = 10


def check_event_count(count: int) -> None:
    if count > MOST_EVENTS:
        raise FormatError(_("The replay has more than the limit of 250,000 mouse events."))


def unreadable(kind: str) -> FormatError:
    return FormatError(
        _("This {kind} replay is cut short, damaged, or of an unknown version.", kind=kind.upper())
    )


class Recording:
    """Mouse events on a board. They are kept in arrays, because a large file holds very many."""

    def __init__(self, game: Replay, *, question_marks: bool = False, click_to_chord: bool = False) -> None:
        """`game` gives all but the moves, the trail and the time, which come from the events."""
        self.game = game
        self.is_converted = True  # from a file, and not from a game that was played here
        self.question_marks, self.click_to_chord = question_marks, click_to_chord
        self._times, self._xs, self._ys = array("q"), array("i"), array("i")
        self._signals: list[Signal] = []
        self._replay: Replay | None = None
        self._began = self._length = 0

    @classmethod
    def of(cls, replay: Replay, *, clicks_off_the_board: bool = True) -> "Recording":
        recording = cls(replay)
        recording.is_converted = False
        if len(replay.trail) + EVENTS_PER_MOVE * len(replay.moves) >= MOST_EVENTS:
            replay = replay._replace(trail=())
        for event in Hand(replay, clicks_off_the_board=clicks_off_the_board).events():
            recording.add(*event)
        if replay.moves and replay.moves[-1].action is Action.FORFEIT:
            recording.end_by_forfeit()
        return recording

    def add(self, time: int, signal: Signal, x: int, y: int) -> None:
        """`x` and `y` are in sixteenths of a cell. A time that steps back is raised to the one before."""
        checkpoint()
        times = self._times
        check_event_count(len(times) + 1)
        if times and time < times[-1]:
            time = times[-1]
        elif times and time - times[0] > LONGEST_GAME_MS:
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

    def end_by_forfeit(self) -> None:
        """The last move was a guess, which the strict rule refused."""
        replay = self.replay()
        if replay.moves and replay.moves[-1].action is Action.OPEN and replay.moves[-1].cell:
            forfeit = replay.moves[-1]._replace(action=Action.FORFEIT)
            self._replay = replay._replace(moves=(*replay.moves[:-1], forfeit))

    def _play(self) -> Replay:
        attempt = self.game.attempt(0)
        mouse = Mouse(attempt.board, question_marks=self.question_marks, click_to_chord=self.click_to_chord)
        trail: list[PointerSample] = []
        started, now, sampled = False, 0, -TRAIL_INTERVAL_MS
        moved, toggled = Signal.MOVED, Signal.TOGGLE_MARKS
        for time, signal, x, y in zip(self._times, self._signals, self._xs, self._ys, strict=True):
            checkpoint()
            self._length += 1
            if not started:
                self._began = time
            now = time - self._began
            move = None if signal is moved else mouse.feed(signal, cell_at(self.game.setup, x, y))
            if signal is not toggled and (signal is not moved or now - sampled >= TRAIL_INTERVAL_MS):
                trail.append(PointerSample(now, x, y, mouse.buttons))
                sampled = now
            if move:
                attempt.apply(Move(move.action, move.cell, now))
                started = attempt.started
                if attempt.finished:
                    break
        return self.game._replace(moves=tuple(attempt.moves), time=now, trail=tuple(trail))
