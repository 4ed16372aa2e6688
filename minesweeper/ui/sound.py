"""Sound effects. Without an audio device the game is silent and says nothing about it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

import pygame

from minesweeper.core.board import Board
from minesweeper.core.grid import Cell
from minesweeper.core.moves import Action, Move
from minesweeper.core.states import OPEN, Outcome
from minesweeper.play.settings import Settings
from minesweeper.resources import asset

CASCADE = 9  # more cells than a chord can open by itself


class Effect(Enum):
    OPEN = "open"
    CASCADE = "cascade"
    FLAG = "flag"
    CHORD = "chord"
    EXPLOSION = "explosion"
    WIN = "win"
    RECORD = "record"


def effect_of(board: Board, move: Move, changed: list[Cell]) -> Effect:
    if board.outcome is not Outcome.PLAYING:
        return Effect.WIN if board.outcome is Outcome.WON else Effect.EXPLOSION
    x, y = changed[0]
    if board.open_status[y][x] != OPEN:
        return Effect.FLAG
    if move.action is Action.CHORD and len(changed) < CASCADE:
        return Effect.CHORD
    return Effect.CASCADE if len(changed) > 1 else Effect.OPEN


class Speaker:
    """Plays effects at the player's volume."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[Effect, pygame.mixer.Sound] | None = None

    def prepare(self) -> None:
        """Opening the device takes a moment, which should not fall on the first click."""
        if self._sounds is not None or self._settings.muted:
            return
        self._sounds = {}
        try:
            with _silenced_errors():
                pygame.mixer.init(44100, -16, 2, 1024)
            self._sounds = {
                effect: pygame.mixer.Sound(asset("sounds", f"{effect.value}.wav")) for effect in Effect
            }
        except (pygame.error, NotImplementedError):
            return

    def play(self, effect: Effect) -> None:
        self.prepare()
        if self._sounds and not self._settings.muted:
            if effect is Effect.RECORD:
                self._sounds[Effect.WIN].stop()
            sound = self._sounds[effect]
            sound.set_volume((self._settings.volume / 100) ** 2)  # the ear hears ratios
            sound.play()


@contextmanager
def _silenced_errors() -> Iterator[None]:
    """ALSA writes its complaints straight to the file descriptor."""
    try:
        saved = os.dup(2)
    except OSError:  # a program with no console has nowhere to write anyway
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(nowhere)
