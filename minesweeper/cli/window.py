"""Opening the window. This is the only way in which a command comes to import pygame."""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from minesweeper.ui.app import App


def open_window(overrides: dict[str, object]) -> "App":
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from minesweeper.ui.app import App, start_video
    from minesweeper.ui.context import Context

    start_video()
    return App(Context(overrides=overrides))
