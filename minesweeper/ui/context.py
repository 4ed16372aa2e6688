"""What all scenes share."""

import random
import time

from minesweeper.core.attempt import Attempt
from minesweeper.core.board import Board
from minesweeper.core.setup import Setup
from minesweeper.core.stopwatch import Clock
from minesweeper.ui.canvas import Canvas
from minesweeper.ui.keys import Keymap
from minesweeper.ui.settings import Settings
from minesweeper.ui.theme import load_theme


class Context:
    def __init__(
        self,
        settings: Settings | None = None,
        clock: Clock = time.monotonic,
        rng: random.Random | None = None,
    ) -> None:
        self.settings = settings or Settings()
        self.clock = clock
        self.rng = rng or random.Random()
        self.board = Board(9, 9, 16)
        self.attempt: Attempt | None = None  # the latest one on `board`
        self.canvas = Canvas(load_theme(self.settings.theme))
        self.keymap = Keymap()

    def setup(self, width: int, height: int, mine_count: int) -> Setup:
        """This board under the player's current rules."""
        return Setup(width, height, mine_count, self.settings.mode, self.settings.flag_to_win)
