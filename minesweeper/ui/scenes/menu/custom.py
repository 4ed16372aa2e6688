"""Choosing any size and mine count."""

from minesweeper.core.setup import Setup
from minesweeper.play.history import best_times
from minesweeper.play.settings import Family
from minesweeper.solver.generate.depth import why_not_offered
from minesweeper.text.i18n import _
from minesweeper.text.wording import best_time_text
from minesweeper.ui.context import Context
from minesweeper.ui.kit.scene import Shortcuts
from minesweeper.ui.kit.widgets import Widget
from minesweeper.ui.scenes.menu.number_form import MINES, SizeForm
from minesweeper.ui.scenes.menu.parts import MenuFrame, choice_shortcuts


class CustomBoard(SizeForm):
    def __init__(self, context: Context) -> None:
        super().__init__(context, [str(number) for number in context.settings.custom])
        self._records = best_times(self.table)

    def shortcuts(self) -> Shortcuts:
        return super().shortcuts() | choice_shortcuts(self.context.settings, Family.CUSTOM)

    def build(self) -> list[Widget]:
        frame = MenuFrame(self.canvas, with_choices=True)
        return self.form(frame, _("Custom board"), _("Start")) + frame.choices(self.context, Family.CUSTOM)

    def problem(self, field: int) -> str:
        if (problem := super().problem(field)) or field != MINES or self.problem(0) or self.problem(1):
            return problem
        setup = self._setup()
        return why_not_offered(*setup[:3], setup.depth) or ""

    def mines_note(self) -> str:
        setup = self._setup()
        share, records = f"{setup.mine_count / (setup.width * setup.height):.0%}", self._records.get(setup)
        return (
            _("{share} of the cells", share=share)
            + "\n"
            + (best_time_text(records[setup]) if records else " ")
        )

    def accept(self) -> None:
        self.context.settings.custom = self._setup()[:3]
        self.play(self.table.new_game(self._setup()))

    def _setup(self) -> Setup:
        width, height, mines = self.numbers
        return self.table.setup(width, height, mines, Family.CUSTOM)
