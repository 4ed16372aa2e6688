"""What the screens with a board share: the header, the card, zoom and pan."""

from functools import partial

import pygame
from pygame import FRect

from minesweeper.core.board import Board
from minesweeper.core.grid import Cell
from minesweeper.core.moves import Move
from minesweeper.text.i18n import _
from minesweeper.text.wording import clock_text
from minesweeper.ui.board.arrangement import arrange
from minesweeper.ui.board.scrollbar import Scrollbar
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.board.viewport import PANNING_CELL
from minesweeper.ui.canvas import CENTRE, RIGHT, Canvas, Point
from minesweeper.ui.card import Card, lay_out_card
from minesweeper.ui.context import Context
from minesweeper.ui.keys import Command, modifiers_of
from minesweeper.ui.scene import POINTER_EVENTS, Scene, Shortcuts
from minesweeper.ui.sound import effect_of
from minesweeper.ui.text import Weight
from minesweeper.ui.widgets import Button, Label, Offer, Panel, Picture, Widget

PAN_STEP = 60  # layout units a notch of the wheel


class BoardScene(Scene):
    footer: float = 0  # height kept free under the board

    def __init__(self, context: Context, parent: Scene | None, board: Board) -> None:
        super().__init__(context, parent)
        self.board = board
        self.view = BoardView(context, board)
        context.speaker.prepare()
        self.pointer_pixel: Point | None = None
        self._folded = True
        self._clock_box: FRect | None = None
        self._shown_second = 0

    def card(self) -> Card:
        raise NotImplementedError

    def offers(self) -> list[Offer]:
        raise NotImplementedError

    def caption(self) -> str:
        """What is being shown, for the header."""
        raise NotImplementedError

    def time(self) -> int | None:
        """The header's clock, if there is one."""
        return None

    def clock_note(self) -> str:
        """A word under the clock."""
        return ""

    def back_label(self) -> str:
        return _("Back")

    def face_button(self, box: FRect) -> Button | None:
        return None

    def draw_board(self) -> None:
        """Draw the cells and whatever lies on them, clipped to the board."""
        self.view.draw_cells()

    def show_move(self, move: Move, changed: list[Cell]) -> None:
        if not (changed and move.cell):
            return
        self.context.speaker.play(effect_of(self.board, move, changed))
        if self.context.settings.animations:
            self.view.effects.show_move(self.board, self.view.viewport, move.cell, changed)

    def title(self) -> str:
        return f"{super().title()} · {self.board.width}×{self.board.height} · {self.board.mine_count}"

    def shortcuts(self) -> Shortcuts:
        zoom = self.view.viewport.zoom
        return super().shortcuts() | {Command.ZOOM_IN: partial(zoom, 1), Command.ZOOM_OUT: partial(zoom, -1)}

    def update(self) -> bool:
        return self.view.effects.running or self.busy()

    def draw_tick(self) -> bool:
        time = self.time()
        if self._clock_box is None or time is None or time // 1000 == self._shown_second:
            return False
        self.canvas.box(self._clock_box, self.canvas.theme.background, radius=0)
        self._draw_clock(self._clock_box, self.canvas)
        return True

    def handle_event(self, event: pygame.Event) -> None:
        viewport = self.view.viewport
        super().handle_event(event)
        if event.type == pygame.MOUSEWHEEL:
            step = self.canvas.px(PAN_STEP)
            if event.x or modifiers_of(event) & pygame.KMOD_SHIFT:
                viewport.pan(event.x * step, -event.y * step)
            else:
                viewport.zoom(getattr(event, "precise_y", event.y), self.pointer_pixel)
                self.refresh()
        elif event.type in POINTER_EVENTS:
            if self.pointer_pixel and self.drags_board(event):
                viewport.pan(self.pointer_pixel[0] - event.pos[0], self.pointer_pixel[1] - event.pos[1])
            self.pointer_pixel = event.pos

    def drags_board(self, event: pygame.Event) -> bool:
        held = event.type == pygame.MOUSEMOTION and getattr(event, "buttons", (0,))[0]
        return bool(held and modifiers_of(event) & pygame.KMOD_ALT)

    def build(self) -> list[Widget]:
        canvas, viewport, card = self.canvas, self.view.viewport, self.card()
        # Once unfolded it stays, or the click that closes a hint would move the board under the pointer.
        self._folded &= card.optional
        places = arrange(
            canvas, self.board.width, self.board.height, self.offers(), self.footer, folded=self._folded
        )
        viewport.place(canvas.pixels(places.board), canvas.scale)
        widgets: list[Widget] = [Picture(self._draw_board_in_well)]
        if places.card:
            widgets += lay_out_card(canvas, card, places.card)
        widgets += places.buttons
        widgets += [Scrollbar(canvas, viewport, axis) for axis in (0, 1) if viewport.overflows(axis)]
        return widgets + self._header(places.header, places.board.centerx)

    def _header(self, box: FRect, middle: float) -> list[Widget]:
        canvas, viewport = self.canvas, self.view.viewport
        back = self.back_button(self.back_label(), box.centery - 19)
        back.box.x = box.x
        gap, face_width = (6 if canvas.compact else 12), box.h
        counter_width = max(2.1 * box.h, 56 + 17 * len(str(self.board.mine_count)))
        clock_width = 2.2 * box.h
        left = max(back.box.right + gap, middle - face_width / 2 - gap - counter_width)
        counter = FRect(left, box.y, counter_width, box.h)
        widgets: list[Widget] = [back, Panel(counter, 12), Picture(partial(self._draw_counter, counter))]
        left = counter.right + gap
        if face := self.face_button(FRect(left, box.y, face_width, box.h)):
            widgets.append(face)
            left += face_width + gap
        if self.time() is not None:
            clock = self._clock_box = FRect(left, box.y, clock_width, box.h)
            widgets.append(Picture(partial(self._draw_clock, clock)))
            left = clock.right + gap
        right = box.right
        crowded = (
            min(viewport.area.w / viewport.columns, viewport.area.h / viewport.rows)
            < canvas.px(PANNING_CELL) / 1.5
        )
        if crowded or viewport.overflows(0) or viewport.overflows(1):
            for label, command in (("+", Command.ZOOM_IN), ("−", Command.ZOOM_OUT)):
                offer = Offer(label, self.shortcuts()[command], command)
                widgets.append(Button(FRect(right - 34, box.centery - 17, 34, 34), offer, centred=True))
                right -= 34 + 6
        if right - left >= 160:
            caption = FRect(left + 4, box.y, right - left - 8, box.h)
            widgets.append(Label(caption, self.caption(), 14, canvas.theme.muted, Weight.MEDIUM, RIGHT))
        return widgets

    def _draw_counter(self, box: FRect, canvas: Canvas) -> None:
        canvas.icon("flag", (box.x + 25, box.centery), 28, canvas.theme.text, canvas.theme.flag)
        count = str(self.board.mines_left).replace("-", "−")
        canvas.digits(count, (box.centerx + 16, box.centery), box.h / 2, canvas.theme.text)

    def _draw_clock(self, box: FRect, canvas: Canvas) -> None:
        time = self.time() or 0
        text, self._shown_second = clock_text(time), time // 1000
        Panel(box, 12).draw(canvas)
        if note := self.clock_note():
            line = FRect(box.x + 3, box.bottom - 18, box.w - 6, 16)
            canvas.text(note, line, 11, canvas.theme.accent_text, Weight.MEDIUM, CENTRE)
        size = box.h * (0.43 if note else 0.5) * min(1, 6 / len(text))
        canvas.digits(text, (box.centerx, box.centery - (7 if note else 0)), size, canvas.theme.text)

    def _draw_board_in_well(self, canvas: Canvas) -> None:
        self.view.draw_well()
        canvas.surface.set_clip(self.view.viewport.shown)
        self.draw_board()
        canvas.surface.set_clip(None)
        if self.busy():
            self.view.draw_busy(self.context.clock() if self.context.settings.animations else 0.5)
