"""A board with its header, card and buttons, and the zooming and panning of it."""

from collections.abc import Callable
from functools import partial

import pygame

from minesweeper.text.i18n import _
from minesweeper.ui.board.arrangement import arrange
from minesweeper.ui.board.header import Header, Heading
from minesweeper.ui.board.scrollbar import Scrollbar
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.board.viewport import PANNING_CELL
from minesweeper.ui.context import Context
from minesweeper.ui.keys import Command
from minesweeper.ui.kit.canvas import Canvas, Point
from minesweeper.ui.kit.card import Card, lay_out_card
from minesweeper.ui.kit.keyboard import modifiers_of
from minesweeper.ui.kit.scene import POINTER_EVENTS, Part, Scene, Shortcuts
from minesweeper.ui.kit.widgets import Offer, Picture, Widget

PAN_STEP = 60  # layout units for each notch of the wheel


class BoardFrame(Part):
    """Lays out every screen that has a board. The screen says what goes in it, and draws the board."""

    def __init__(
        self, scene: Scene, context: Context, view: BoardView, draw_board: Callable[[], None]
    ) -> None:
        self._scene, self._context, self._view, self._draw_board = scene, context, view, draw_board
        self.header = Header(view)
        self._pointer: Point | None = None

        self._busy = False

    def title(self) -> str:
        shown = self._view.shown
        return _("Minesweeper") + f" · {shown.width}×{shown.height} · {shown.mine_count}"

    def lay_out(
        self, heading: Heading, card: Card, offers: list[Offer], *, busy: bool = False, footer: float = 0
    ) -> list[Widget]:
        """`busy` shows that work is going on. `footer` is a height to keep free under the board."""
        canvas, viewport, self._busy = self._view.canvas, self._view.viewport, busy
        places = arrange(canvas, viewport.columns, viewport.rows, offers, footer)
        viewport.place(canvas.pixels(places.board), canvas.scale)
        widgets: list[Widget] = [Picture(self._draw_in_well)]
        widgets += lay_out_card(canvas, card, places.card)
        widgets += places.buttons
        widgets += [Scrollbar(canvas, viewport, axis) for axis in (0, 1) if viewport.overflows(axis)]
        return widgets + self.header.lay_out(
            heading, places.header, places.board.centerx, self._zoom_offers()
        )

    def shortcuts(self) -> Shortcuts:
        zoom = self._view.viewport.zoom
        return {Command.ZOOM_IN: partial(zoom, 1), Command.ZOOM_OUT: partial(zoom, -1)}

    def update(self) -> bool:
        return self._busy

    def handle_event(self, event: pygame.Event) -> None:
        viewport = self._view.viewport
        if event.type == pygame.MOUSEWHEEL:
            step = self._view.canvas.px(PAN_STEP)
            if event.x or modifiers_of(event) & pygame.KMOD_SHIFT:
                viewport.pan(event.x * step, -event.y * step)
            else:
                viewport.zoom(getattr(event, "precise_y", event.y), self._pointer)
                self._scene.refresh()
        elif event.type in POINTER_EVENTS:
            held = event.type == pygame.MOUSEMOTION and getattr(event, "buttons", (0,))[0]
            if self._pointer and held and modifiers_of(event) & pygame.KMOD_ALT:
                viewport.pan(self._pointer[0] - event.pos[0], self._pointer[1] - event.pos[1])
            self._pointer = event.pos

    def _zoom_offers(self) -> list[Offer]:
        """Only where the cells are small, or some are out of view."""
        viewport, zooms = self._view.viewport, self.shortcuts()
        fitted = min(viewport.area.w / viewport.columns, viewport.area.h / viewport.rows)
        if (
            fitted < self._view.canvas.px(PANNING_CELL) / 1.5
            or viewport.overflows(0)
            or viewport.overflows(1)
        ):
            signs = (("+", Command.ZOOM_IN), ("−", Command.ZOOM_OUT))
            return [Offer(sign, zooms[command], command) for sign, command in signs]
        return []

    def _draw_in_well(self, canvas: Canvas) -> None:
        view, context = self._view, self._context
        view.draw_well()
        canvas.surface.set_clip(view.viewport.shown)
        try:
            self._draw_board()
        finally:
            canvas.surface.set_clip(None)
        if self._busy:
            view.draw_busy(context.clock() if context.settings.animations else 0.5)
