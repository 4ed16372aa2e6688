"""The columns that say what kind of game a row is."""

from minesweeper.core.setup import Mode, Setup
from minesweeper.storage.errors import Damaged

KIND = "width, height, mines, mode, flag_to_win"


def kind_values(setup: Setup) -> tuple[int, int, int, str, bool]:
    return setup.width, setup.height, setup.mine_count, setup.mode.value, setup.flag_to_win


def setup_from(width: int, height: int, mines: int, mode: str, flag_to_win: int) -> Setup:
    try:
        return Setup(int(width), int(height), int(mines), Mode(mode), bool(flag_to_win))
    except (ValueError, TypeError) as error:
        raise Damaged from error
