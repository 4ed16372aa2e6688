"""Opening the window. This is the only way in which a command comes to import pygame."""

import gc
import os
import sys
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, BinaryIO

from minesweeper.text.i18n import set_language

if TYPE_CHECKING:
    from minesweeper.ui.app import App

# pygame does without these if it cannot import them. They bring in `dataclasses` and `inspect`, which is also
# why no module that the first screen needs has a dataclass.
SLOW_PARTS_OF_PYGAME = ("pygame._debug", "pygame.system", "pygame.typing")


def start_app(**settings: object) -> "App":
    """Settings that are not None hold for this run, and are not remembered."""
    gc.disable()  # all that is made now lives as long as the program, so no collection need ever look at it
    try:
        return _open_window(settings)
    finally:
        gc.freeze()
        gc.enable()


def _open_window(settings: dict[str, object]) -> "App":
    _import_pygame_quickly()
    from minesweeper.ui.video import start_video

    start_video(meanwhile=_import_the_game)
    from minesweeper.play.table import Table
    from minesweeper.storage.folder import data_folder
    from minesweeper.ui.app import App
    from minesweeper.ui.context import Context, desktop_language

    overrides = {name: value for name, value in settings.items() if value}
    # For trouble with the database, which holds the setting.
    set_language(str(overrides.get("language") or desktop_language()))
    return App(Context(Table(data_folder(), overrides=overrides)))


def _import_pygame_quickly() -> None:
    """What is left out here would take a fifth of the whole start."""

    def open_resource(name: str) -> BinaryIO:
        return Path(sys.modules["pygame"].__path__[0], name).open("rb")

    if "pygame" in sys.modules:
        return
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # A window's first icon is all that pygame loads for us through this module.
    loader = sys.modules["pygame.pkgdata"] = ModuleType("pygame.pkgdata")
    vars(loader)["getResource"] = open_resource
    sys.modules.update(dict.fromkeys(SLOW_PARTS_OF_PYGAME))  # type: ignore[arg-type]  # None fails an import
    try:
        import pygame  # noqa: F401
    finally:
        for name in SLOW_PARTS_OF_PYGAME:
            del sys.modules[name]


def _import_the_game() -> None:
    import minesweeper.ui.app  # noqa: F401
