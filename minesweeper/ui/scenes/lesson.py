"""How to play: small real boards, one idea each."""

from functools import partial

from minesweeper.core.attempt import Attempt
from minesweeper.core.board import FLAGGED, OPEN, Board, Outcome
from minesweeper.core.moves import Action, Move
from minesweeper.core.setup import Mode, Setup
from minesweeper.solver.proof.steps import Mark
from minesweeper.text.i18n import _
from minesweeper.ui.board.marks import draw_labels, draw_marks
from minesweeper.ui.card import Card
from minesweeper.ui.context import Context
from minesweeper.ui.keys import Command
from minesweeper.ui.lessons import EXERCISES
from minesweeper.ui.scene import Scene
from minesweeper.ui.scenes.controls import Controls
from minesweeper.ui.scenes.play_scene import PlayScene
from minesweeper.ui.widgets import Offer, Style


class Lesson(PlayScene):
    def __init__(self, context: Context, parent: Scene | None, index: int = 0) -> None:
        self.index, self.exercise = index, EXERCISES[index]
        rows, mines = self.exercise.rows, self.exercise.cells("*Fm")
        # A board of its own, because a game may be waiting on the shared one.
        setup = Setup(len(rows[0]), len(rows), len(mines), Mode.CLASSIC)
        self.attempt = Attempt(Board(1, 1, 0), setup, context.clock, mines=mines)
        given = [(Action.OPEN, "o"), (Action.FLAG, "F")]
        self.attempt.replace_moves(
            Move(action, cell) for action, symbol in given for cell in self.exercise.cells(symbol)
        )
        super().__init__(context, parent, self.attempt.board)
        self.pointer.mouse.click_to_chord = True

    @property
    def solved(self) -> bool:
        states = self.board.open_status
        goals = [(OPEN, "s"), (FLAGGED, "m")]
        reached = all(
            states[y][x] == state for state, symbol in goals for x, y in self.exercise.cells(symbol)
        )
        return reached and self.board.outcome is not Outcome.LOST

    def play(self, move: Move) -> None:
        self.show_move(move, self.attempt.play(move))
        self.refresh()

    def show_help(self) -> None:
        self.back()

    def title(self) -> str:
        return Scene.title(self)

    def caption(self) -> str:
        return _("How to play")

    def card(self) -> Card:
        theme, exercise = self.canvas.theme, self.exercise
        kicker = _("Lesson {number} of {count}", number=self.index + 1, count=len(EXERCISES))
        if self.board.outcome is Outcome.LOST:
            return Card(kicker, _("That was a mine"), _("No harm done. Try again."), tone=theme.danger)
        if self.solved:
            return Card(kicker, _("Well done"), _(exercise.praise), tone=theme.good)
        return Card(kicker, _(exercise.title), _(exercise.task))

    def offers(self) -> list[Offer]:
        lost = self.board.outcome is Outcome.LOST
        return [
            Offer(_("Previous"), partial(self._turn, -1), Command.PREVIOUS_STEP).only_if(self.index > 0),
            Offer(
                _("Next"),
                partial(self._turn, 1),
                Command.NEXT_PAGE,
                Style.PRIMARY if self.solved else Style.PLAIN,
            ),
            Offer(
                _("Try again"),
                partial(self._turn, 0),
                Command.SAME_BOARD,
                Style.PRIMARY if lost else Style.PLAIN,
            ),
            Offer(_("Controls"), partial(self._turn, len(EXERCISES)), Command.CONTROLS),
        ]

    def draw_marks(self) -> None:
        if self.solved or not self.takes_moves:
            return
        drawn = {
            (x, y): seen
            for y, row in enumerate(self.exercise.marks)
            for x, seen in enumerate(row)
            if seen != " "
        }
        covered = {(x, y): seen for (x, y), seen in drawn.items() if self.board.open_status[y][x] != OPEN}
        draw_marks(self.view, {cell: Mark(seen) for cell, seen in covered.items()})
        draw_labels(self.view, {cell: seen for cell, seen in drawn.items() if seen.isupper()})

    def _turn(self, pages: int) -> None:
        index = self.index + pages
        self.go(
            Lesson(self.context, self.parent, index)
            if index < len(EXERCISES)
            else Controls(self.context, self.parent)
        )
