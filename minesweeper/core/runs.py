"""An arcade run as it was played. Its score and all else follow from this."""

from typing import NamedTuple

from minesweeper.core.moves import Move
from minesweeper.core.setup import Deal

LARGEST_SEED = 2**63 - 1


class PlayedBoard(NamedTuple):
    deal: Deal
    moves: tuple[Move, ...]  # with their times on the run's clock


class RunHistory(NamedTuple):
    seed: int
    ranked: bool  # it may set a record: the seed was not chosen, and the clock missed no time
    boards: tuple[PlayedBoard, ...] = ()
    time: int = 0  # milliseconds that have been used
