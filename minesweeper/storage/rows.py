"""The columns that say what kind of game a row is."""

from minesweeper.core.setup import Mode, Setup

KIND = "width, height, mines, mode, flag_to_win"


def kind_values(setup: Setup) -> tuple[int, int, int, str, bool]:
    return setup.width, setup.height, setup.mine_count, setup.mode.value, setup.flag_to_win


def setup_from(width: int, height: int, mines: int, mode: str, flag_to_win: int) -> Setup:
    return Setup(int(width), int(height), int(mines), Mode(mode), bool(flag_to_win))
