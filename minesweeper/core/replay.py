"""A game as it was played, and all that is needed to play it again."""

from enum import Enum
from typing import NamedTuple

from minesweeper.core.attempt import Attempt
from minesweeper.core.board import Board
from minesweeper.core.grid import Cell, Layout
from minesweeper.core.metrics import Figures, measure
from minesweeper.core.moves import Move, PointerSample
from minesweeper.core.setup import Mode, Setup
from minesweeper.text.i18n import N_


class LossCause(Enum):
    SAFE_MOVE = "safe-move"
    WRONG_FLAG = "wrong-flag"
    FORCED_GUESS = "forced-guess"
    RISKY_GUESS = "risky-guess"


LOSS_NAMES = {
    LossCause.SAFE_MOVE: N_("There was a safe move"),
    LossCause.WRONG_FLAG: N_("A flag was wrong"),
    LossCause.FORCED_GUESS: N_("Just bad luck"),
    LossCause.RISKY_GUESS: N_("There was a safer guess"),
}


class Replay(NamedTuple):
    layout: Layout
    moves: tuple[Move, ...]
    time: int  # milliseconds; an unfinished game runs on past its last move
    trail: tuple[PointerSample, ...] = ()
    flag_to_win: bool = False
    player: str = ""

    @classmethod
    def of(cls, attempt: Attempt) -> "Replay":
        assert attempt.board.layout, "the mines are laid at the first opening"
        time = attempt.stopwatch.read()
        return cls(
            attempt.board.layout, tuple(attempt.moves), time, tuple(attempt.trail), attempt.setup.flag_to_win
        )

    @property
    def setup(self) -> Setup:
        """A replay promises nothing about its board."""
        return Setup(
            self.layout.width, self.layout.height, len(self.layout.mines), Mode.CLASSIC, self.flag_to_win
        )

    @property
    def first_cell(self) -> Cell | None:
        """Where the first opening was."""
        attempt = self.attempt(0)
        for move in self.moves:
            if attempt.apply(move) and attempt.started:
                break
        return attempt.first_cell

    def attempt(self, moves: int | None = None) -> Attempt:
        """The game after this many moves, on a board of its own."""
        attempt = Attempt(Board(1, 1, 0), self.setup, mines=self.layout.mines)
        attempt.replace_moves(self.moves[:moves])
        return attempt

    def figures(self) -> Figures:
        return measure(self.attempt().board, self.moves, self.time)
