"""The second screen: how many mines, and what the first click promises."""

from functools import partial

from minesweeper.core.setup import LEVEL_NAMES, Level, mines_text
from minesweeper.text.i18n import _
from minesweeper.text.wording import best_time_text
from minesweeper.ui.canvas import split_across
from minesweeper.ui.context import Context
from minesweeper.ui.keys import CHOICES
from minesweeper.ui.scene import Scene, Shortcuts
from minesweeper.ui.scenes.game import Game
from minesweeper.ui.scenes.menu_parts import BoardCard, MenuFrame, mode_shortcut
from minesweeper.ui.widgets import Offer, Widget


class LevelChoice(Scene):
    def __init__(self, context: Context, parent: Scene) -> None:
        super().__init__(context, parent)
        self.side = context.settings.side
        self.focus = dict(zip(Level, CHOICES, strict=True))[context.settings.level].name

    def shortcuts(self) -> Shortcuts:
        return super().shortcuts() | mode_shortcut(self.context.settings)

    def build(self) -> list[Widget]:
        frame, side = MenuFrame(self.canvas), self.side
        widgets = frame.heading(_("{side} × {side} · choose a level", side=side))
        for level, command, box in zip(Level, CHOICES, split_across(frame.cards, 3, frame.gap), strict=True):
            mines = level.mines(side, side)
            offer = Offer(_(LEVEL_NAMES[level]), partial(self._start, level), command)
            best = best_time_text(self.context.best_time(self.context.setup(side, side, mines)))
            widgets.append(
                BoardCard(box, offer, side, mines, f"{level.value}% · {mines_text(mines)}\n{best}")
            )
        return [*widgets, *frame.mode_choice(self.context), self.back_button()]

    def _start(self, level: Level) -> None:
        self.context.settings.level = level
        setup = self.context.setup(self.side, self.side, level.mines(self.side, self.side))
        self.go(Game.fresh(self.context, self, setup))
