"""Starting SDL's video, before there is a window."""

import ctypes
import os
import sys
import threading
from collections.abc import Callable

import pygame

from minesweeper.core.errors import MinesweeperError

SDL_INIT_VIDEO = 0x20
# The copy that pygame has loaded, for the few calls that pygame makes in a way that does not suit.
sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def start_video(meanwhile: Callable[[], object] = lambda: None) -> None:
    """Most of this is waiting for the desktop, so `meanwhile` is run beside it."""
    if not getattr(pygame, "IS_CE", False):
        raise MinesweeperError(
            "pygame is installed in place of pygame-ce; "
            "run: pip uninstall pygame && pip install --force-reinstall pygame-ce"
        )
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # the click that focuses the window counts
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "minesweeper"  # pygame would use the name of the script
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # `allow_high_dpi` alone does nothing there
    chosen = os.environ.get("SDL_VIDEODRIVER")
    no_display = MinesweeperError("no display found: start the game from a desktop, or set DISPLAY")
    if sys.platform == "linux" and not any(map(os.environ.get, ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY"))):
        os.environ["SDL_VIDEODRIVER"] = "x11"  # probing for the others prints noise
    beside = threading.Thread(target=meanwhile)
    beside.start()
    sdl.SDL_InitSubSystem(SDL_INIT_VIDEO)  # unlike pygame's call, this lets other threads run
    beside.join()
    try:
        pygame.display.init()
    except pygame.error as error:
        raise (MinesweeperError(f"cannot open a window: {error}") if chosen else no_display) from error
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and not chosen:
        raise no_display
    if driver == "x11":
        # Frames are drawn in memory, so going through OpenGL would only add start-up time and memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def show_error(message: str) -> None:
    """For the windowed executable, which has nowhere to print."""
    pygame.display.message_box("Minesweeper", message, "error")
