"""The player's choices, and their stored form."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from minesweeper.core.setup import PRESET_SIDES, Depth, Level, Mode, check_custom
from minesweeper.text.i18n import N_, languages

THEME_NAMES = {
    "dark": N_("Dark"),
    "light": N_("Light"),
    "retro": N_("Retro"),
    "contrast": N_("High contrast"),
}
VOLUMES = (20, 40, 60, 80, 100)
WINDOW_SIZES = ((640, 480), (960, 640), (1280, 860), (1600, 1060))


@dataclass
class Settings:
    """Each field is stored under its name, as JSON, when it changes."""

    mode: Mode = Mode.NO_GUESS
    depth: Depth = Depth.MIXED
    strict: bool = False
    flag_to_win: bool = False
    question_marks: bool = False
    click_to_chord: bool = True
    long_press: bool = True
    keys_at_pointer: bool = False
    # By command. It is replaced as a whole and never changed in place, or the change would not be saved.
    keys: dict[str, str] = field(default_factory=dict)
    animations: bool = True
    theme: str = "dark"
    language: str = ""  # follow the system
    volume: int = 80
    muted: bool = False
    full_screen: bool = False
    window_size: tuple[int, int] = (960, 640)
    side: int = 9
    level: Level = Level.NORMAL
    custom: tuple[int, int, int] = (16, 16, 40)
    course_offered: bool = False
    knows_rules: bool = False  # the first unit of the course is finished
    folder: str = ""  # of the Open file screen

    @classmethod
    def from_stored(cls, stored: Mapping[str, str]) -> "Settings":
        """A value that this version cannot use stays stored, and the default stands in for it."""
        settings = cls()
        for name, default in vars(cls()).items():
            with suppress(KeyError, TypeError, ValueError):
                value = _like(default, json.loads(stored[name]))
                if _IS_VALID.get(name, lambda _value: True)(value):
                    setattr(settings, name, value)
        return settings


def stored_form(value: object) -> str:
    return json.dumps(value.value if isinstance(value, Enum) else value)


def _like(default: object, value: Any) -> object:
    if isinstance(default, Enum):
        return type(default)(value)
    if isinstance(default, tuple):
        return tuple(_like(*pair) for pair in zip(default, value, strict=True))
    if type(value) is not type(default):
        raise TypeError
    return value


def _is_custom_board(board: tuple[int, int, int]) -> bool:
    check_custom(*board)
    return True


_IS_VALID: dict[str, Callable[[Any], bool]] = {
    "side": PRESET_SIDES.__contains__,
    "custom": _is_custom_board,
    "theme": THEME_NAMES.__contains__,
    "volume": VOLUMES.__contains__,
    "language": lambda code: code in ("", *languages()),
    "keys": lambda keys: all(isinstance(key, str) and key for key in keys.values()),
}
