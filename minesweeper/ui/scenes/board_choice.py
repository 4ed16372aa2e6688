"""The first screen. Other scenes are imported when they are chosen, to keep start-up short."""

from functools import partial

from minesweeper.core.setup import PRESET_SIDES, mines_text
from minesweeper.i18n import _, ngettext
from minesweeper.ui.canvas import split_across
from minesweeper.ui.card import button_row
from minesweeper.ui.context import Context
from minesweeper.ui.keys import CHOICES, Command
from minesweeper.ui.scene import Scene
from minesweeper.ui.scenes.menu_parts import BoardCard, MenuFrame
from minesweeper.ui.widgets import Button, Offer, Style, Widget
from minesweeper.ui.wording import clock_text


class BoardChoice(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = dict(zip(PRESET_SIDES, CHOICES, strict=True))[context.settings.side].name

    def build(self) -> list[Widget]:
        frame = MenuFrame(self.canvas)
        widgets = frame.heading(_("Choose a board"))
        for side, command, box in zip(
            PRESET_SIDES, CHOICES, split_across(frame.cards, 3, frame.gap), strict=True
        ):
            offer = Offer(f"{side} × {side}", partial(self._choose, side, command), command)
            widgets.append(BoardCard(box, offer, side, 0, ngettext("{n} cell", "{n} cells", side * side)))
        left, middle, right = split_across(frame.controls, 3, frame.gap)
        custom = Offer(_("Custom board"), self._customise, Command.CUSTOM)
        attempt = self.context.attempt
        if attempt and attempt.started and not attempt.finished:
            setup = attempt.setup
            game = f"{setup.width} × {setup.height} · {mines_text(setup.mine_count)}"
            label = _("Continue {game}", game=f"{game} · {clock_text(attempt.stopwatch.read())}")
            widgets += [
                Button(left.union(middle), Offer(label, self._continue, Command.CONTINUE)),
                Button(right, custom),
            ]
        else:
            widgets.append(Button(middle, custom))
        links = [Offer(_("How to play"), self.show_help, Command.HELP, Style.QUIET)]
        return widgets + button_row(links, frame.links, 4)

    def _choose(self, side: int, command: Command) -> None:
        from minesweeper.ui.scenes.level_choice import LevelChoice

        self.context.settings.side, self.focus = side, command.name
        self.go(LevelChoice(self.context, self))

    def _customise(self) -> None:
        from minesweeper.ui.scenes.custom import CustomBoard

        self.go(CustomBoard(self.context, self))

    def _continue(self) -> None:
        from minesweeper.ui.scenes.game import Game

        if self.context.attempt:
            self.go(Game(self.context, self, self.context.attempt))
