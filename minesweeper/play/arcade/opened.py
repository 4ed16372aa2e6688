"""A run on its way to the screen. It is apart from the rest, so that start-up need not load the solver."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from minesweeper.play.arcade.run import Run


class OpenedRun(NamedTuple):
    begin: "Callable[[], Run]"  # makes it the run in hand
