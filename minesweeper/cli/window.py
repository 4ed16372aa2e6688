"""Opening the window. This is the only way in which a command comes to import pygame."""

import argparse
import os
from typing import TYPE_CHECKING

from minesweeper.cli.arguments import Parser, add_language_option
from minesweeper.play.settings import THEME_NAMES
from minesweeper.text.i18n import set_language

if TYPE_CHECKING:
    from minesweeper.ui.app import App


def add_window_options(parser: Parser) -> None:
    parser.add_argument("--theme", type=_theme, metavar="NAME", help=", ".join(THEME_NAMES))
    add_language_option(parser)


def _theme(text: str) -> str:
    name = text.lower().removeprefix("high-")
    if name not in THEME_NAMES:
        raise argparse.ArgumentTypeError(f"expected one of {', '.join(THEME_NAMES)}, not {text!r}")
    return name


def open_window(options: argparse.Namespace, **settings: object) -> "App":
    """Options hold for this run and are not remembered."""
    chosen = {"theme": options.theme, "language": options.lang} | settings
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from minesweeper.ui.video import start_video

    start_video(meanwhile=_import_the_game)
    from minesweeper.play.table import Table
    from minesweeper.storage.folder import data_folder
    from minesweeper.ui.app import App
    from minesweeper.ui.context import Context, desktop_language

    set_language(options.lang or desktop_language())  # for trouble with the database, which holds the setting
    overrides = {name: value for name, value in chosen.items() if value}
    return App(Context(Table(data_folder(), overrides=overrides)))


def _import_the_game() -> None:
    import minesweeper.ui.app  # noqa: F401
