"""The second screen: how many mines, and what the first click promises."""

from functools import partial

from minesweeper.core.setup import LEVEL_NAMES, Level, mines_text
from minesweeper.play.history import best_times
from minesweeper.play.settings import Family
from minesweeper.solver.generate.depth import why_not_offered
from minesweeper.text.i18n import _
from minesweeper.text.wording import best_time_text
from minesweeper.ui.context import Context
from minesweeper.ui.keys import CHOICES
from minesweeper.ui.kit.canvas import split_across
from minesweeper.ui.kit.scene import Shortcuts
from minesweeper.ui.kit.widgets import Offer, Widget
from minesweeper.ui.scenes.menu.parts import BoardCard, MenuFrame, choice_shortcuts
from minesweeper.ui.scenes.menu.waiting import WaitingGame
from minesweeper.ui.scenes.screen import Screen


class LevelChoice(Screen):
    """Three levels for the chosen board, each with its record."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._records = best_times(self.table)
        self._waiting = WaitingGame(self)
        self.parts = [self._waiting]
        self.side = context.settings.side
        self.focus = dict(zip(Level, CHOICES, strict=True))[context.settings.level].name

    def shortcuts(self) -> Shortcuts:
        return super().shortcuts() | choice_shortcuts(self.context.settings, Family.MAIN)

    def build(self) -> list[Widget]:
        frame, side = MenuFrame(self.canvas, with_choices=True), self.side
        widgets = frame.heading(_("{side} × {side} · choose a level", side=side))
        setups = {level: self.table.setup(side, side, level.mines(side, side)) for level in Level}
        records = self._records.get(*setups.values())
        for level, command, box in zip(Level, CHOICES, split_across(frame.cards, 3, frame.gap), strict=True):
            mines = level.mines(side, side)
            offer = Offer(_(LEVEL_NAMES[level]), partial(self._start, level), command)
            best = best_time_text(records[setups[level]]) if records else " "
            details = f"{level.value}% · {mines_text(mines)}\n{best}"
            reason = why_not_offered(side, side, mines, setups[level].depth)
            widgets.append(BoardCard(box, offer.only_if(not reason), (side, side), mines, reason or details))
        return [
            *widgets,
            *frame.choices(self.context, Family.MAIN),
            self.back_button(),
            *self._waiting.lay_out(frame),
        ]

    def _start(self, level: Level) -> None:
        self.context.settings.level = level
        self.play(
            self.table.new_game(self.table.setup(self.side, self.side, level.mines(self.side, self.side)))
        )
