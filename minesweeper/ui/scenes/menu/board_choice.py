"""The first screen."""

from functools import partial

from minesweeper.core.setup import PRESET_SIDES
from minesweeper.play.daily import result_text, streak, streak_text
from minesweeper.play.history import due_cards, first_tries
from minesweeper.text.i18n import _, ngettext
from minesweeper.text.wording import due_text
from minesweeper.ui.context import Context
from minesweeper.ui.destinations import Calendar, Place
from minesweeper.ui.keys import CHOICES, Command
from minesweeper.ui.kit.canvas import split_across
from minesweeper.ui.kit.card import button_row
from minesweeper.ui.kit.scene import Shortcuts
from minesweeper.ui.kit.widgets import Offer, Style, Widget
from minesweeper.ui.scenes.menu.more_boards import named_offers
from minesweeper.ui.scenes.menu.parts import BoardCard, MenuFrame
from minesweeper.ui.scenes.menu.waiting import WaitingGame
from minesweeper.ui.scenes.screen import Screen


class BoardChoice(Screen):
    """Three boards to choose from, and the way to everything else."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = dict(zip(PRESET_SIDES, CHOICES, strict=True))[context.settings.side].name
        self._waiting = WaitingGame(self)
        self.parts = [self._waiting]
        self._first_tries = first_tries(self.table)
        self._due = due_cards(self.table)

    def enter(self) -> None:
        super().enter()
        self._first_tries.forget()
        self._due.forget()

    def shortcuts(self) -> Shortcuts:
        shortcuts: Shortcuts = {Command.CUSTOM: partial(self.go, Place.CUSTOM_BOARD)}
        named = {offer.command: offer.action for offer in named_offers(self) if offer.command}
        return super().shortcuts() | shortcuts | named

    def build(self) -> list[Widget]:
        frame = MenuFrame(self.canvas)
        widgets = frame.heading(_("Choose a board"))
        for side, command, box in zip(
            PRESET_SIDES, CHOICES, split_across(frame.cards, 3, frame.gap), strict=True
        ):
            offer = Offer(f"{side} × {side}", partial(self._choose, side, command), command)
            widgets.append(
                BoardCard(box, offer, (side, side), 0, ngettext("{n} cell", "{n} cells", side * side))
            )
        widgets += button_row(self._tiles(), frame.controls, frame.gap)
        links = [
            Offer(_("More boards"), partial(self.go, Place.MORE_BOARDS), Command.MORE_BOARDS, Style.QUIET),
            Offer(_("How to play"), self.show_help, Command.HELP, Style.QUIET),
            Offer(_("Statistics"), partial(self.go, Place.STATISTICS), Command.STATISTICS, Style.QUIET),
            Offer(_("Open file"), partial(self.go, Place.OPEN_FILE), Command.OPEN_FILE, Style.QUIET),
            Offer(_("Settings"), partial(self.go, Place.SETTINGS), Command.SETTINGS, Style.QUIET),
        ]
        row = button_row(links, frame.links, 4)
        for link in row:
            link.is_cramped = self.canvas.compact
        return [*widgets, *row, *self._waiting.lay_out(frame)]

    def _tiles(self) -> list[Offer]:
        """Each shows how things stand."""
        today, tries = self.table.today(), self._first_tries.get() or {}
        state = result_text(tries[today]) if today in tries else _("A new board today")
        if days := streak(tries, today):
            state += " · " + streak_text(days)
        tiles = [Offer(_("Daily board"), partial(self.go, Calendar()), Command.DAILY, note=state)]
        train = Offer(_("Train"), partial(self.go, Place.TRAINING), Command.TRAIN)
        due = self._due.get(self.table.end_of_today())
        if due or self.context.settings.course_offered:
            tiles.append(train._replace(note=due_text(len(due)) if due else _("The course and drills")))
        else:
            tiles.append(train._replace(style=Style.PRIMARY, note=_("New here? Take the course")))
        return tiles

    def _choose(self, side: int, command: Command) -> None:
        self.context.settings.side, self.focus = side, command.name
        self.go(Place.LEVELS)
