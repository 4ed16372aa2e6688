"""The first screen."""

from functools import partial

from minesweeper.core.setup import PRESET_SIDES, mines_text
from minesweeper.play.unfinished import Unfinished
from minesweeper.text.i18n import _, ngettext
from minesweeper.text.wording import clock_text
from minesweeper.ui.context import Context
from minesweeper.ui.destinations import Place
from minesweeper.ui.keys import CHOICES, Command
from minesweeper.ui.kit.canvas import split_across
from minesweeper.ui.kit.card import button_row
from minesweeper.ui.kit.scene import Shortcuts
from minesweeper.ui.kit.widgets import Button, Offer, Style, Widget
from minesweeper.ui.scenes.menu.parts import BoardCard, MenuFrame
from minesweeper.ui.scenes.screen import Screen


class BoardChoice(Screen):
    """Three boards to choose from, and the way to everything else."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = dict(zip(PRESET_SIDES, CHOICES, strict=True))[context.settings.side].name
        self._unfinished = Unfinished(self.table)

    def enter(self) -> None:
        super().enter()
        self._unfinished.look()

    def leave(self) -> None:
        self._unfinished.cancel()

    def shortcuts(self) -> Shortcuts:
        # The key works even before the database has said whether there is a game.
        return super().shortcuts() | {Command.CONTINUE: self._continue}

    def build(self) -> list[Widget]:
        frame = MenuFrame(self.canvas)
        widgets = frame.heading(_("Choose a board"))
        for side, command, box in zip(
            PRESET_SIDES, CHOICES, split_across(frame.cards, 3, frame.gap), strict=True
        ):
            offer = Offer(f"{side} × {side}", partial(self._choose, side, command), command)
            widgets.append(BoardCard(box, offer, side, 0, ngettext("{n} cell", "{n} cells", side * side)))
        left, middle, right = split_across(frame.controls, 3, frame.gap)
        custom = Offer(_("Custom board"), partial(self.go, Place.CUSTOM_BOARD), Command.CUSTOM)
        if unfinished := self._unfinished.summary:
            setup, time = unfinished
            game = f"{setup.width} × {setup.height} · {mines_text(setup.mine_count)} · {clock_text(time)}"
            label = _("Continue {game}", game=game)
            widgets += [
                Button(left.union(middle), Offer(label, self._continue, Command.CONTINUE)),
                Button(right, custom),
            ]
        else:
            widgets.append(Button(middle, custom))
        links = [
            Offer(_("How to play"), self.show_help, Command.HELP, Style.QUIET),
            Offer(_("Statistics"), partial(self.go, Place.STATISTICS), Command.STATISTICS, Style.QUIET),
            Offer(_("Open file"), partial(self.go, Place.OPEN_FILE), Command.OPEN_FILE, Style.QUIET),
            Offer(_("Settings"), partial(self.go, Place.SETTINGS), Command.SETTINGS, Style.QUIET),
        ]
        return widgets + button_row(links, frame.links, 4)

    def _choose(self, side: int, command: Command) -> None:
        self.context.settings.side, self.focus = side, command.name
        self.go(Place.LEVELS)

    def _continue(self) -> None:
        self._unfinished.resume(partial(self.go, Place.GAME))
