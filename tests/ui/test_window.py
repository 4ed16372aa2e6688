"""The window's size and state. The desktop's part is played by the test."""

import pygame
import pytest

from minesweeper.play.settings import Settings
from minesweeper.ui import window
from minesweeper.ui.window import GameWindow


@pytest.fixture
def open_window(monkeypatch):
    pygame.display.init()
    monkeypatch.setattr(window, "_usable_area", lambda _display: pygame.Rect(0, 0, 2000, 1100))
    opened = []

    def open_window(settings, scale=1.0):
        monkeypatch.setattr(window, "desktop_scale", lambda: scale)
        opened.append(GameWindow(settings, "", hidden=True))
        return opened[-1]

    yield open_window
    opened[-1].native.destroy()


def resize_by_hand(game_window, size):
    game_window.native.size = size
    game_window.note_change()
    game_window.remember(at_once=True)


def test_a_window_follows_the_desktops_scale_fits_it_and_is_remembered_in_points(open_window):
    settings = Settings()
    game_window = open_window(settings, scale=2)
    resize_by_hand(game_window, game_window.native.size)
    assert (game_window.native.size, game_window.density, settings.window_size) == (
        (1920, 1100),
        2,
        (960, 640),
    )
    resize_by_hand(game_window, (1400, 1000))
    assert settings.window_size == (700, 500)


def test_maximised_is_a_state_and_the_size_underneath_is_kept(open_window, monkeypatch):
    settings = Settings()
    game_window = open_window(settings)
    monkeypatch.setattr(GameWindow, "_is_known_as_maximised", True)
    resize_by_hand(game_window, (2000, 1100))
    monkeypatch.setattr(GameWindow, "_is_known_as_maximised", False)  # as after minimising and restoring
    resize_by_hand(game_window, (2000, 1100))
    game_window.follow_settings(fitted_size=(330, 366))
    assert (settings.maximised, settings.window_size, game_window.native.size) == (
        True,
        (960, 640),
        (330, 366),
    )
