"""A position whose mines are not known: it can be studied but not played."""

from minesweeper.core.board import OPEN, Board
from minesweeper.core.position import FLAG, Position, rows_of
from minesweeper.text.i18n import _
from minesweeper.ui.card import Card
from minesweeper.ui.coach import Coach
from minesweeper.ui.context import Context
from minesweeper.ui.scene import Scene
from minesweeper.ui.scenes.board_scene import BoardScene
from minesweeper.ui.widgets import Offer


class PositionViewer(BoardScene):
    def __init__(self, context: Context, parent: Scene, position: Position) -> None:
        board = Board(position.width, position.height, position.mine_count)
        for y, row in enumerate(rows_of(position)):
            for x, seen in enumerate(row):
                if seen.isdigit():
                    board.status[y][x], board.open_status[y][x] = int(seen), OPEN
                elif seen == FLAG:
                    board.toggle_flag(x, y)
        super().__init__(context, parent, board)
        self.coach = Coach(self.view)

    def busy(self) -> bool:
        return self.coach.busy

    def update(self) -> bool:
        if arrived := self.coach.update():
            self.refresh()
        return super().update() or arrived

    def caption(self) -> str:
        return f"{self.board.width} × {self.board.height}"

    def offers(self) -> list[Offer]:
        return [self.coach.hint_offer(), self.coach.odds_offer()]

    def card(self) -> Card:
        body = _("There is no game to play in this position, but you can ask for a hint or the odds.")
        return self.coach.card() or Card(_("Position"), _("What would you do?"), body)

    def draw_board(self) -> None:
        self.view.draw_cells()
        self.coach.draw()
