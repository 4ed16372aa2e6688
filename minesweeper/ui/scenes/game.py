"""The game itself."""

import pygame
from pygame import FRect

from minesweeper.core.attempt import Attempt, Origin
from minesweeper.core.board import Outcome
from minesweeper.core.metrics import Figures, measure
from minesweeper.core.moves import Move
from minesweeper.core.setup import MODE_NAMES, Setup
from minesweeper.i18n import _, ngettext
from minesweeper.solver.laying import lay_mines
from minesweeper.ui import art
from minesweeper.ui.canvas import Canvas
from minesweeper.ui.card import Card
from minesweeper.ui.context import Context
from minesweeper.ui.keys import Command
from minesweeper.ui.scene import Scene, Shortcuts
from minesweeper.ui.scenes.play_scene import PlayScene
from minesweeper.ui.theme import Colour
from minesweeper.ui.widgets import Button, Offer, Style, Touch
from minesweeper.ui.wording import MODE_PROMISES, result_figures


class Face(Button):
    """The face that watches the game, and starts a new one."""

    def __init__(self, box: FRect, game: "Game") -> None:
        super().__init__(box, Offer("", game.new_board, style=Style.CARD), "face")
        self.focusable = False
        self._game = game

    def draw_content(self, canvas: Canvas, box: FRect, ink: Colour, faint: Colour, touch: Touch) -> None:
        pointer = self._game.pointer
        pressing = self._game.takes_moves and pointer.mouse.depressed(pointer.cell)
        mood = "pressing" if pressing else self._game.board.outcome.value
        canvas.icon(f"face_{mood}", box.center, box.h * 0.7, canvas.theme.accent, canvas.theme.on_accent)


class Game(PlayScene):
    def __init__(
        self, context: Context, parent: Scene | None, attempt: Attempt, seed: int | None = None
    ) -> None:
        super().__init__(context, parent and parent.home, attempt.board)
        self.attempt = context.attempt = attempt
        self.paused = False
        self._seed = context.rng.getrandbits(64) if seed is None else seed
        self._figures: Figures | None = None
        self.cursor = attempt.start or self.cursor

    @classmethod
    def fresh(cls, context: Context, parent: Scene | None, setup: Setup, seed: int | None = None) -> "Game":
        origin = Origin.RANDOM if seed is None else Origin.SEED
        return cls(context, parent, Attempt(context.board, setup, context.clock, origin), seed)

    @property
    def takes_moves(self) -> bool:
        return not (self.attempt.finished or self.paused)

    def enter(self) -> None:
        super().enter()
        self._set_paused(self.paused)

    def leave(self) -> None:
        super().leave()
        self.attempt.stopwatch.stop()

    def handle_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self._set_paused(True)
        super().handle_event(event)

    def play(self, move: Move) -> None:
        attempt = self.attempt
        if move.cell and attempt.needs_mines(move):
            width, height, mine_count, mode, _rule = attempt.setup
            attempt.lay(
                lay_mines(width, height, mine_count, start=move.cell, mode=mode, seed=self._seed), move.cell
            )
        self.show_move(move, attempt.play(move))
        if attempt.finished:
            self.pointer.release_all()
            self._figures = measure(self.board, attempt.moves, attempt.stopwatch.read())
        self.refresh()

    def new_board(self) -> None:
        self.go(Game.fresh(self.context, self, self.attempt.setup))

    def same_board(self) -> None:
        if layout := self.board.layout:
            old, context = self.attempt, self.context
            attempt = Attempt(context.board, old.setup, context.clock, Origin.REPEAT, layout.mines, old.start)
            self.go(Game(context, self, attempt))

    def _set_paused(self, paused: bool) -> None:
        running = self.attempt.started and not self.attempt.finished
        self.paused = paused and running
        if running:
            self.attempt.stopwatch.stop() if paused else self.attempt.stopwatch.start()
        self.pointer.release_all()
        self.refresh()

    def time(self) -> int:
        return self.attempt.stopwatch.read()

    def caption(self) -> str:
        return self.attempt.setup.name()

    def back_label(self) -> str:
        return _("Menu")

    def face_button(self, box: FRect) -> Button:
        return Face(box, self)

    def shortcuts(self) -> Shortcuts:
        return super().shortcuts() | {Command.SAME_BOARD: self.same_board}

    def offers(self) -> list[Offer]:
        new = Offer(_("New game"), self.new_board, Command.NEW_GAME)
        same = Offer(_("Same board"), self.same_board, Command.SAME_BOARD)
        if self.attempt.finished:
            return [new._replace(style=Style.PRIMARY, wide=True), same]
        label = _("Resume") if self.paused else _("Pause")
        return [Offer(label, lambda: self._set_paused(not self.paused), Command.PAUSE, wide=True), new, same]

    def card(self) -> Card:
        theme, attempt = self.canvas.theme, self.attempt
        if self._figures:
            figures = result_figures(self._figures)
            if self.board.outcome is Outcome.WON:
                return Card(_("You win"), _("Board cleared"), tone=theme.good, figures=figures)
            return Card(_("Game over"), _("You hit a mine"), tone=theme.danger, figures=figures)
        mode = _(MODE_NAMES[attempt.setup.mode])
        left = self.board.safe_left
        title = ngettext("{n} safe cell to go", "{n} safe cells to go", left)
        return Card(
            mode,
            title if attempt.started else _("Open any cell"),
            _(MODE_PROMISES[attempt.setup.mode]),
            optional=True,
        )

    def draw_board(self) -> None:
        if not self.paused:
            super().draw_board()
            return
        canvas, shown = self.canvas, self.view.viewport.shown
        picture = art.icon("pause", min(canvas.px(96), *shown.size), canvas.theme.muted)
        art.blit_centred(canvas.surface, picture, shown.center)

    def draw_marks(self) -> None:
        if self.attempt.start and not self.attempt.started:
            tiles, theme = self.view.tiles, self.canvas.theme
            self.view.put(
                tiles.with_icon(tiles.raised(theme.good), "target", 0.56, theme.on_signal), self.attempt.start
            )
