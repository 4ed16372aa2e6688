"""A position whose mines are not known: it can be changed and studied, but not played."""

from functools import partial

from minesweeper.core.position import COVERED, FLAG, NUMBERS, Position, cells_showing, total_of
from minesweeper.core.setup import mines_text
from minesweeper.play.draft import Draft
from minesweeper.play.events import Event, News
from minesweeper.play.files.exporting import export_position
from minesweeper.text.i18n import _, ngettext
from minesweeper.ui.board.coach.asking import Asking
from minesweeper.ui.board.coach.marks import draw_badge
from minesweeper.ui.board.coach.panel import CoachPanel
from minesweeper.ui.board.cursor import Cursor
from minesweeper.ui.board.frame import BoardFrame
from minesweeper.ui.board.header import Heading
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.context import Context
from minesweeper.ui.destinations import Pick, Resize
from minesweeper.ui.keys import Command
from minesweeper.ui.kit.card import Card
from minesweeper.ui.kit.widgets import Offer, Widget
from minesweeper.ui.scenes.editor.palette import Palette
from minesweeper.ui.scenes.screen import Screen
from minesweeper.ui.scenes.sharing import copy, save_and_tell

TYPING_KEYS = (*"012345678.", "delete", "backspace")
FOOTER = 46  # the height of the row with the brushes


class Editor(Screen):
    def __init__(self, context: Context, position: Position) -> None:
        super().__init__(context)
        self.draft = Draft(self.table.worker, context.settings, position)
        self.coach = self.draft.coach
        self._make_parts()

    def _make_parts(self) -> None:
        """A view keeps one size, so a board of another size needs new parts."""
        context = self.context
        self.view = BoardView(context.canvas, self.draft.position)
        self.frame = BoardFrame(self, context, self.view, self._draw_board)
        self.coach_panel = CoachPanel(self, self.coach, self.draft, self.view)
        self.cursor = Cursor(self, self.view, context.settings)
        self.cursor.cell = (0, 0)
        self.asking = Asking(context, self.coach, self.cursor)
        self.palette = Palette(self.draft, self.cursor)
        self.parts = [self.frame, self.cursor, self.coach_panel, self.palette, self.asking]

    def title(self) -> str:
        return self.frame.title()

    def enter(self) -> None:
        super().enter()
        self.draft.listeners.append(self._on_event)
        self.draft.check()
        self._on_event(News.ADVISED)

    def leave(self) -> None:
        super().leave()
        self.draft.listeners.remove(self._on_event)

    def take_position(self, position: Position) -> bool:
        self.draft.switch_to(position)
        return True

    def handle_key(self, key: str, *, shift: bool) -> None:
        """A key that the player has given to a command types nothing."""
        if key not in TYPING_KEYS or self.context.keymap.command_for(key, self.commands()):
            super().handle_key(key, shift=shift)
        elif key == "backspace":
            self.run(self.palette.erase_backwards)
        else:
            self.run(partial(self.palette.type, key if key in NUMBERS else COVERED))

    def build(self) -> list[Widget]:
        draft, panel, total = self.draft, self.coach_panel, total_of(self.draft.position)
        heading = Heading(self.back_button(), _name_of(draft.position))
        card, is_sound = panel.card() or self._card(), draft.conflict is None
        offers = [
            panel.hint_offer().only_if(is_sound),
            self.asking.offer().only_if(is_sound),
            panel.odds_offer().only_if(is_sound and total is not None),
            Offer(_("Undo"), draft.undo, Command.UNDO).only_if(draft.can_undo),
            Offer(_("Size and mines"), partial(self.go, Resize(draft)), self._key_to_resize()),
            Offer(
                _("Save"),
                partial(save_and_tell, self, partial(export_position, self.table, draft.position)),
                Command.EXPORT,
            ),
        ]
        widgets = self.frame.lay_out(heading, card, offers, busy=self.coach.busy, footer=FOOTER)
        return widgets + self.palette.lay_out(self.frame.footer_box())

    def _key_to_resize(self) -> Command | None:
        """The player may have given its key to something else."""
        is_taken = self.context.keymap.keys(Command.RESIZE)[0] in self.context.settings.keys.values()
        return None if is_taken else Command.RESIZE

    def _card(self) -> Card:
        share = partial(copy, self, str(self.draft.position), _("The position is on the clipboard."))
        offers: tuple[Offer, ...] = (Offer(_("Copy"), share, Command.COPY),)
        if others := self.draft.others():
            pick = Pick(_("Earlier positions"), [self._way_back_to(position) for position in others])
            offers += (Offer(_("Earlier"), partial(self.go, pick), Command.PREVIOUS_STEP),)
        if conflict := self.draft.conflict:
            body = _("The ringed numbers cannot all be right.")
            if len(conflict.numbers) < 2:
                body = _("The ringed number cannot be right.") if conflict.numbers else conflict.message
            return Card(
                _("Position"), _("No layout fits"), body, tone=self.canvas.theme.danger, offers=offers
            )
        body = _(
            "Paint with the brushes, or type digits, {key} for a flag and a full stop for a covered cell.",
            key=self.context.keymap.caption(Command.FLAG),
        )
        rim = _("For a piece of a larger board, leave the total empty and keep a rim of covered cells.")
        return Card(_("Position"), _("What would you do?"), f"{body}\n\n{rim}", offers=offers, optional=True)

    def _way_back_to(self, position: Position) -> Offer:
        painted = len(cells_showing(position, NUMBERS + FLAG))
        note = ngettext("{n} painted cell", "{n} painted cells", painted)
        return Offer(_name_of(position), partial(self.draft.switch_to, position), note=note)

    def _on_event(self, event: Event) -> None:
        position, shown = self.draft.position, self.view.shown
        if (position.width, position.height) != (shown.width, shown.height):
            super().leave()
            self._make_parts()
            super().enter()
        self.view.shown = self.coach_panel.live = position
        self.refresh()

    def _draw_board(self) -> None:
        view, theme = self.view, self.canvas.theme
        view.draw_cells()
        for cell in self.draft.conflict.numbers if self.draft.conflict else ():
            view.ring(cell, theme.danger)
            draw_badge(view, cell, "!", theme.danger, theme.on_signal, right=True)
        self.coach_panel.draw()
        self.cursor.draw()


def _name_of(position: Position) -> str:
    mines = mines_text(position.mine_count) if position.has_total else _("total unknown")
    return f"{position.width} × {position.height} · {mines}"
