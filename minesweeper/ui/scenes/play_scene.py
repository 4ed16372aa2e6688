"""A board that takes moves, from the pointer and from the keyboard cursor."""

from collections.abc import Callable
from functools import partial

import pygame

from minesweeper.core.board import OPEN, Board, Outcome
from minesweeper.core.grid import Cell
from minesweeper.core.moves import Action, Move
from minesweeper.ui.board.pointer import BoardPointer
from minesweeper.ui.context import Context
from minesweeper.ui.keys import DIRECTIONS, Command, modifiers_of
from minesweeper.ui.scene import POINTER_EVENTS, Scene, Shortcuts
from minesweeper.ui.scenes.board_scene import BoardScene


class PlayScene(BoardScene):
    def __init__(self, context: Context, parent: Scene | None, board: Board) -> None:
        super().__init__(context, parent, board)
        self.pointer = BoardPointer(context, board, self.play)
        self.cursor: Cell = (board.width // 2, board.height // 2)
        self.cursor_shown = False

    def play(self, move: Move) -> None:
        raise NotImplementedError

    def draw_marks(self) -> None:
        """Draw what lies between the cells and the cursor."""

    @property
    def takes_moves(self) -> bool:
        return self.board.outcome is Outcome.PLAYING

    def leave(self) -> None:
        self.pointer.release_all()

    def update(self) -> bool:
        return super().update() | self.pointer.update()

    def shortcuts(self) -> Shortcuts:
        moves: Shortcuts = {
            command: partial(self._move_cursor, *step) for command, step in DIRECTIONS.items()
        }
        for command in (Command.OPEN, Command.FLAG, Command.CHORD):
            moves[command] = partial(self._act_by_key, command)
        return super().shortcuts() | moves

    def handle_event(self, event: pygame.Event) -> None:
        super().handle_event(event)
        if event.type == pygame.WINDOWFOCUSLOST:
            self.pointer.release_all()
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer.cell = None
        elif event.type in POINTER_EVENTS:
            if event.type == pygame.MOUSEBUTTONDOWN or self.context.settings.keys_at_pointer:
                self.cursor_shown, self.focus = False, None
            modifiers = modifiers_of(event)
            if modifiers & pygame.KMOD_ALT:  # the board is being dragged
                self.pointer.release_all()
            else:
                self.deliver(
                    partial(self.pointer.handle, event, self.view.viewport.cell_at(event.pos), modifiers)
                )

    def deliver(self, handle: Callable[[], None]) -> None:
        """All input for the board passes here."""
        if self.takes_moves and self.next is None:  # the same click may just have started another game
            handle()

    def draw_board(self) -> None:
        view = self.view
        view.draw_cells()
        if self.takes_moves:
            view.draw_touch(self.pointer.cell, self.pointer.mouse.depressed(self.pointer.cell))
        view.effects.draw(self.canvas.surface, view.viewport, view.tiles)
        self.draw_marks()
        if self.cursor_shown and self.focus is None:
            view.ring(self.cursor, self.canvas.theme.background, inset=2)
            view.ring(self.cursor, self.canvas.theme.text)

    def _move_cursor(self, right: int, down: int) -> None:
        x, y = self.cursor
        self.cursor = (
            max(0, min(x + right, self.board.width - 1)),
            max(0, min(y + down, self.board.height - 1)),
        )
        self._show_cursor()

    def _show_cursor(self) -> None:
        self.cursor_shown, self.focus = True, None
        self.view.viewport.reveal(self.cursor)

    def _act_by_key(self, command: Command) -> None:
        if not self.takes_moves:
            return
        # Whichever of the pointer and the cursor moved last is the one that the player is using.
        pixel = (
            self.pointer_pixel if self.context.settings.keys_at_pointer and not self.cursor_shown else None
        )
        if pixel is None:
            self._show_cursor()
        if cell := self.view.viewport.cell_at(pixel) if pixel else self.cursor:
            self.deliver(partial(self._act, command, cell))

    def _act(self, command: Command, cell: Cell) -> None:
        if command is Command.FLAG:
            action = self.pointer.mouse.mark_action
        elif command is Command.CHORD or self.board.open_status[cell[1]][cell[0]] == OPEN:
            action = Action.CHORD
        else:
            action = Action.OPEN
        self.play(Move(action, cell))
