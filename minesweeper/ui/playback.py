"""Moving through a replay."""

from bisect import bisect_right

from minesweeper.core.grid import Cell
from minesweeper.core.moves import POINTER_UNITS, Move, PointerSample
from minesweeper.core.replay import Replay

SPEEDS = (1, 2, 4, 8, 0.25, 0.5)
LONGEST_GLIDE = 120  # milliseconds; before a later sample, the pointer was at rest


class Playback:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.attempt = replay.attempt(0)
        self.time = 0.0
        self.speed: float = SPEEDS[0]
        self._times = [move.time for move in replay.moves]
        # A game played by keys has no trail, so the pointer goes from move to move.
        self._trail = replay.trail or tuple(
            _sample_of(move.time, move.cell) for move in replay.moves if move.cell
        )

    @property
    def index(self) -> int:
        """How many moves have been made."""
        return len(self.attempt.moves)

    @property
    def at_end(self) -> bool:
        return self.time >= self.replay.time and self.index == len(self.replay.moves)

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def seek(self, time: float) -> list[tuple[Move, list[Cell]]]:
        """Go to a time. Returns the moves that were made on the way, and what each changed."""
        self.time = max(0, min(time, self.replay.time))
        return self._go_to(bisect_right(self._times, self.time))

    def rewind(self) -> None:
        self.time = 0
        self._go_to(0)

    def step(self, moves: int) -> list[tuple[Move, list[Cell]]]:
        index = max(0, min(self.index + moves, len(self._times)))
        self.time = self._times[index - 1] if index else 0
        return self._go_to(index)

    def pointer(self) -> tuple[float, float] | None:
        """In cells and their fractions."""
        following = bisect_right(self._trail, self.time, key=lambda sample: sample.time)
        if not self._trail:
            return None
        last, goal = self._trail[max(following - 1, 0)], self._trail[min(following, len(self._trail) - 1)]
        glide = min(goal.time - last.time, LONGEST_GLIDE)
        share = max(0, 1 - (goal.time - self.time) / glide) if glide else 0
        return (last.x + (goal.x - last.x) * share + 0.5) / POINTER_UNITS, (
            last.y + (goal.y - last.y) * share + 0.5
        ) / POINTER_UNITS

    def _go_to(self, index: int) -> list[tuple[Move, list[Cell]]]:
        if index < self.index:
            self.attempt.replace_moves(self.replay.moves[:index])
        return [(move, self.attempt.apply(move)) for move in self.replay.moves[self.index : index]]


def _sample_of(time: int, cell: Cell) -> PointerSample:
    return PointerSample.at(time, cell[0] + 0.5, cell[1] + 0.5)
