"""The size and the mine total of the position in the editor."""

from minesweeper.core.position import total_of
from minesweeper.play.draft import Draft
from minesweeper.text.i18n import _
from minesweeper.ui.context import Context
from minesweeper.ui.kit.widgets import Widget
from minesweeper.ui.scenes.menu.number_form import MINES, SizeForm
from minesweeper.ui.scenes.menu.parts import MenuFrame


class PositionSize(SizeForm):
    shortest_side, fewest_mines = 1, 0

    def __init__(self, context: Context, draft: Draft) -> None:
        position, total = draft.position, total_of(draft.position)
        super().__init__(
            context, [str(position.width), str(position.height), "" if total is None else str(total)]
        )
        self._draft = draft

    def build(self) -> list[Widget]:
        return self.form(MenuFrame(self.canvas), _("Size and mines"), _("Done"))

    def mines_note(self) -> str:
        return _("Leave it empty if you do not know.")

    def accept(self) -> None:
        width, height, mines = self.numbers
        self._draft.resize(width, height, mines if self.entries[MINES] else None)
        self.back()
