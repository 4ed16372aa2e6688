"""A position whose mines are not known: it can be studied but not played."""

from minesweeper.core.position import Position
from minesweeper.play.coach import Coach
from minesweeper.play.events import Reporter
from minesweeper.text.i18n import _
from minesweeper.ui.board.coach.asking import Asking
from minesweeper.ui.board.coach.panel import CoachPanel
from minesweeper.ui.board.cursor import Cursor
from minesweeper.ui.board.frame import BoardFrame
from minesweeper.ui.board.header import Heading
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.context import Context
from minesweeper.ui.kit.card import Card
from minesweeper.ui.kit.widgets import Widget
from minesweeper.ui.scenes.screen import Screen


class PositionViewer(Screen):
    def __init__(self, context: Context, position: Position) -> None:
        super().__init__(context)
        self.position, reporter = position, Reporter()
        self.coach = Coach(self.table.worker, lambda: position, reporter.report)
        self.view = BoardView(context.canvas, context.clock, position)
        self.frame = BoardFrame(self, context, self.view, self._draw_board)
        self.coach_panel = CoachPanel(self.coach, reporter, self.view)
        self.cursor = Cursor(self, self.view, context.settings)
        self.asking = Asking(context, self.coach, self.cursor)
        self.parts = [self.frame, self.cursor, self.coach_panel, self.asking]
        reporter.listeners.append(lambda _event: self.refresh())

    def title(self) -> str:
        return self.frame.title()

    def build(self) -> list[Widget]:
        panel = self.coach_panel
        heading = Heading(self.back_button(), f"{self.position.width} × {self.position.height}")
        body = _("There is no game to play in this position, but you can ask for a hint or the odds.")
        card = panel.card() or Card(_("Position"), _("What would you do?"), body)
        return self.frame.lay_out(
            heading, card, [panel.hint_offer(), self.asking.offer(), panel.odds_offer()], busy=self.coach.busy
        )

    def _draw_board(self) -> None:
        self.view.draw_cells()
        self.coach_panel.draw()
        self.cursor.draw()
