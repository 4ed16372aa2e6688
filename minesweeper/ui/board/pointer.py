"""Live mouse input: pygame's events become signals for the mouse state machine, and so moves."""

from collections.abc import Callable

import pygame

from minesweeper.core.board import Board, is_open
from minesweeper.core.grid import Cell
from minesweeper.core.mouse import Mouse, Signal
from minesweeper.core.moves import Move
from minesweeper.core.position import Position
from minesweeper.ui.context import Context

LONG_PRESS = 0.5  # seconds
_PRESSES = {1: Signal.LEFT_DOWN, 2: Signal.MIDDLE_DOWN, 3: Signal.RIGHT_DOWN}
_RELEASES = {1: Signal.LEFT_UP, 2: Signal.MIDDLE_UP, 3: Signal.RIGHT_UP}


class BoardPointer:
    """Adds to the state machine what only live play has, such as Ctrl+click and the long press."""

    def __init__(self, context: Context, board: Board | Position, play: Callable[[Move], object]) -> None:
        self._context, self._play = context, play
        settings = context.settings
        self.mouse = Mouse(
            board, question_marks=settings.question_marks, click_to_chord=settings.click_to_chord
        )
        self.cell: Cell | None = None  # under the pointer
        self._held: set[int] = set()
        self._long_press_at: float | None = None

    def release_all(self) -> None:
        self.mouse.release_all()
        self._held.clear()
        self._long_press_at = None

    def handle(self, event: pygame.Event, cell: Cell | None, modifiers: int) -> None:
        if cell != self.cell or event.type != pygame.MOUSEMOTION:
            self._long_press_at = None
        self.cell = cell
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in _PRESSES:
            # A press that starts off the board is not play.
            if cell or self._held:
                self._press(event.button, modifiers)
        elif event.type == pygame.MOUSEBUTTONUP and event.button in self._held:
            self._held.remove(event.button)
            self._feed(_RELEASES[event.button])

    def update(self) -> bool:
        """Flag after a long press. Returns whether that happened."""
        if self._long_press_at is None or self._context.clock() < self._long_press_at:
            return False
        self.release_all()
        self._play(Move(self.mouse.mark_action, self.cell))
        return True

    def _press(self, button: int, modifiers: int) -> None:
        signal = _PRESSES[button]
        if signal is Signal.LEFT_DOWN and not self._held and self.cell:
            if modifiers & pygame.KMOD_CTRL:
                self._play(Move(self.mouse.mark_action, self.cell))
                return
            if modifiers & pygame.KMOD_SHIFT:
                signal = Signal.SHIFT_LEFT_DOWN
            elif self._context.settings.long_press and not is_open(self.mouse.board, self.cell):
                self._long_press_at = self._context.clock() + LONG_PRESS
        self._held.add(button)
        self._feed(signal)

    def _feed(self, signal: Signal) -> None:
        if move := self.mouse.feed(signal, self.cell):
            self._play(move)
