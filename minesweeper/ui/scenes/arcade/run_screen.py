"""An arcade run while it is played."""

from typing import NamedTuple

import pygame
from pygame import FRect

from minesweeper.core.setup import Depth
from minesweeper.play.arcade.rules import POINTS
from minesweeper.play.arcade.run import Ending, Run
from minesweeper.play.events import Event, News
from minesweeper.play.history import run_summary
from minesweeper.solver.kinds import KIND_NAMES
from minesweeper.text.i18n import _
from minesweeper.ui.board.aids import Aids
from minesweeper.ui.board.cursor import Cursor
from minesweeper.ui.board.frame import BoardFrame
from minesweeper.ui.board.input import BoardInput
from minesweeper.ui.board.view import RIM, BoardView
from minesweeper.ui.context import Context
from minesweeper.ui.destinations import ShowRunResult
from minesweeper.ui.keys import Command
from minesweeper.ui.kit.canvas import Canvas
from minesweeper.ui.kit.card import Card, lay_out_card
from minesweeper.ui.kit.scene import Shortcuts
from minesweeper.ui.kit.widgets import Button, Offer, Picture, Style, Widget
from minesweeper.ui.scenes.arcade.dashboard import Dashboard, combo_colour, seconds_left
from minesweeper.ui.scenes.arcade.feedback import RunFeedback, board_text
from minesweeper.ui.scenes.arcade.result import ENDINGS
from minesweeper.ui.scenes.screen import Screen

# The last board stays for this long, so that a click or a key that was meant for it does nothing.
SECONDS_BEFORE_THE_RESULT = 1.1
NARROWEST_COLUMN, WIDEST_COLUMN = 190, 300


class _Places(NamedTuple):
    above: FRect
    board: FRect
    below: FRect
    column: FRect


def _arrange(canvas: Canvas) -> _Places:
    """Every board gets the same square, so that nothing moves between one and the next."""
    margin, gap, above, below = (10, 6, 46, 38) if canvas.compact else (16, 10, 58, 44)
    room = canvas.width - 2 * (margin + gap)
    side = min(canvas.height - 2 * (margin + gap) - above - below, room - NARROWEST_COLUMN)
    width = min(room - side, WIDEST_COLUMN)
    board = FRect(margin + (room - side - width) / 2, (canvas.height - side + above - below) / 2, side, side)
    top = FRect(board.x, board.top - gap - above, side, above)
    bottom = FRect(board.x, board.bottom + gap, side, below)
    column = FRect(board.right + 2 * gap, top.y, width, bottom.bottom - top.y)
    return _Places(top, board.inflate(-2 * RIM, -2 * RIM), bottom, column)


class RunScreen(Screen):
    """Shows a run and passes the player's commands to it."""

    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context)
        self.arcade = run
        view = self.view = BoardView(context.canvas, run.current.board)
        self.frame = BoardFrame(self, context, view, self._draw_board)
        self.cursor = Cursor(self, view, context.settings)
        self.input = BoardInput(context, self.cursor, run)
        self.aids = Aids(context.settings, self.cursor, run)
        self.dashboard = Dashboard(context, run)
        self.feedback = RunFeedback(context, view, run, self.dashboard)
        self.parts = [self.aids, self.frame, self.cursor, self.input, self.dashboard, self.feedback]
        self.cursor.cell = run.attempt.last_cell or run.current.deal.start
        self._summary = run_summary(self.table)
        self._seconds = seconds_left(run)
        self._ended_at: float | None = None

    def title(self) -> str:
        return _("Minesweeper") + " · " + _("Arcade")

    def enter(self) -> None:
        self.arcade.listeners.append(self._on_event)  # before the parts, which need the view to be up to date
        super().enter()

    def leave(self) -> None:
        super().leave()
        self.arcade.listeners.remove(self._on_event)
        self.arcade.leave()

    def update(self) -> bool:
        run, now = self.arcade, self.context.clock()
        run.tick()
        if run.is_settled:
            self._ended_at = now if self._ended_at is None else self._ended_at
            if run.ending is Ending.GIVEN_UP or now - self._ended_at >= SECONDS_BEFORE_THE_RESULT:
                self.go(ShowRunResult(run), replacing=True)
        if self._seconds != (seconds := seconds_left(run)):
            self._seconds = seconds
            self.refresh()
        # The next board must not wait for an idle loop to look again.
        return super().update() or run.current.is_cleared or run.ending is not None

    def handle_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.arcade.set_paused(True)
        super().handle_event(event)

    def shortcuts(self) -> Shortcuts:
        shortcuts = super().shortcuts()
        shortcuts[Command.TELL_STATE] = lambda: self.context.notices.speak(self.dashboard.summary())
        if self.arcade.paused:  # board keys are ignored while paused, so that Enter resumes
            del shortcuts[Command.OPEN]
            shortcuts[Command.CONFIRM] = self._toggle_pause
        return shortcuts

    def build(self) -> list[Widget]:
        run, places, summary = self.arcade, self.section(_arrange, self.canvas), self._summary.get()
        best = summary.top[0].score if summary and summary.top else None
        self.feedback.record_to_beat = best if run.is_ranked else None
        return [
            *self.frame.lay_out_board(places.board),
            Picture(self._draw_rim, look=lambda: [self._rim_colour(), self.view.viewport.shown]),
            *self.dashboard.lay_out(places.above, places.below),
            *self.section(self._lay_out_column, places.column, self._card(best), self._offers()),
            Picture(self.feedback.flourishes.draw_tags),
        ]

    def _lay_out_column(self, column: FRect, card: Card, offers: list[Offer]) -> list[Widget]:
        height, gap = (38, 6) if self.canvas.compact else (44, 10)
        box = column.move_to(h=column.h - len(offers) * (height + gap))
        buttons = [
            Button(FRect(box.x, box.bottom + gap + index * (height + gap), box.w, height), offer)
            for index, offer in enumerate(offers)
        ]
        return [*lay_out_card(self.canvas, card, box), *buttons]

    def _offers(self) -> list[Offer]:
        run, menu = self.arcade, Offer(_("Menu"), self.back, Command.BACK)
        if run.paused:
            resume = Offer(_("Resume"), self._toggle_pause, Command.PAUSE, Style.PRIMARY)
            return [Offer(_("End the run"), run.give_up, Command.NEW_GAME), resume, menu]
        pause = Offer(_("Pause"), self._toggle_pause, Command.PAUSE)
        return [pause.only_if(run.has_begun and not run.ending), menu]

    def _card(self, best: int | None) -> Card:
        run, theme = self.arcade, self.canvas.theme
        if run.error:
            return Card(_("Arcade"), _("The run cannot go on"), run.error, tone=theme.danger)
        if run.paused:
            return Card(_("Pause"), _("The clock is stopped"), _("The board is hidden until you resume."))
        if not self.context.settings.knows_arcade:
            rules = [
                _("Clear board after board. Each one adds time."),
                _("A cell that you can prove safe scores. Harder logic scores more."),
                _("A guess breaks your combo, and a mine costs a life."),
            ]
            return Card(board_text(run), _("Beat the clock"), "\n\n".join(rules), self._footnote(best))
        points = "\n".join(
            f"{_(KIND_NAMES[kind])}  +{value * run.score.multiplier}" for kind, value in POINTS.items()
        )
        setup = run.current.deal.setup
        name = setup.board_name() if setup.depth is Depth.MIXED else setup.name()
        return Card(board_text(run), name, points, self._footnote(best), optional=True)

    def _footnote(self, best: int | None) -> str:
        if not self.arcade.has_begun:
            return _("The clock starts with your first move.")
        if not self.arcade.is_ranked:
            return _("This run sets no record.")
        return "" if best is None else _("Your record: {score}", score=best)

    def _toggle_pause(self) -> None:
        self.arcade.set_paused(not self.arcade.paused)

    def _on_event(self, event: Event) -> None:
        run = self.arcade
        if event is News.BOARD_BEGAN:
            self.view.switch_to(run.current.board)
            self.input.follow_the_view()
            self.cursor.cell = run.current.deal.start
        elif event is News.CLOCK_STOPPED and run.ending:
            self.dashboard.call_out(_(ENDINGS[run.ending]), self.canvas.theme.danger)
        if event is not News.TICKED:
            self.refresh()

    def _rim_colour(self) -> str | None:
        """The combo and the last seconds show at the edge of sight."""
        theme, multiplier = self.canvas.theme, self.arcade.score.multiplier
        if self.arcade.ending or self.dashboard.is_on_the_beat:
            return theme.danger
        return combo_colour(theme, multiplier) if multiplier > 1 else None

    def _draw_rim(self, canvas: Canvas) -> None:
        if colour := self._rim_colour():
            well = self.view.viewport.shown.inflate(2 * canvas.px(RIM), 2 * canvas.px(RIM))
            canvas.pen.rounded_box(well, colour, canvas.px(16 * canvas.theme.roundness), canvas.px(3))

    def _draw_board(self) -> None:
        view, canvas, run = self.view, self.canvas, self.arcade
        if run.paused:
            view.draw_pause_sign()
            return
        view.draw_cells()
        self.aids.draw()
        self.input.draw()
        self.feedback.effects.draw(view)
        self.feedback.flourishes.draw_sweep()
        if not run.current.is_cleared:
            for mine in run.current.mines_hit:
                view.ring(mine, canvas.theme.danger)
            self.cursor.draw()
