"""The player's choices."""

from dataclasses import dataclass

from minesweeper.core.setup import Level, Mode


@dataclass
class Settings:
    mode: Mode = Mode.NO_GUESS
    flag_to_win: bool = False
    question_marks: bool = False
    click_to_chord: bool = True
    long_press: bool = True
    animations: bool = True
    theme: str = "dark"
    window_size: tuple[int, int] = (960, 640)
    side: int = 9
    level: Level = Level.NORMAL
    custom: tuple[int, int, int] = (16, 16, 40)
