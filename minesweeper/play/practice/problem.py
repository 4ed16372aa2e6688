"""A position in which the player is to find a certain cell."""

from enum import Enum, auto

from minesweeper.core.grid import Cell
from minesweeper.core.moves import Action, Move
from minesweeper.core.states import FLAGGED, OPEN
from minesweeper.core.stopwatch import Clock, Stopwatch
from minesweeper.play.coach import Coach
from minesweeper.play.events import Event, News, Reporter
from minesweeper.play.work import Worker
from minesweeper.training.drills import Drill


class Response(Enum):
    SAFE = auto()  # right
    MINE = auto()  # right
    WRONG = auto()  # or not provable; the coach says why
    ALREADY_OPEN = auto()
    ALREADY_FLAGGED = auto()


class Puzzle(Reporter):
    """It has no hidden mines: an answer is right if it follows from the position. Every move gets a response.

    It reports ENDED once, at the first answer or the first help, since that alone counts.
    """

    def __init__(self, worker: Worker, clock: Clock, drill: Drill, *, mines_solve_it: bool) -> None:
        """Without `mines_solve_it`, a right flag is only a step on the way to a safe cell."""
        super().__init__()
        self.drill, self._mines_solve_it = drill, mines_solve_it
        self.coach = Coach(worker, lambda: drill.position, self._pass_on, no_guessing=bool(drill.safe))
        self.stopwatch = Stopwatch(clock)
        self.found: dict[Cell, Response] = {}
        self.response: Response | None = None
        self.right_first_time: bool | None = None
        self.takes_moves = True

    @property
    def solved(self) -> bool:
        return Response.SAFE in self.found.values() or (self._mines_solve_it and bool(self.found))

    def note_pointer(self, column: float, row: float, buttons: int) -> None:
        """A puzzle keeps no trail."""

    def flag_neighbours(self, number: Cell) -> bool:
        """In a puzzle, finding the mines is left to the player."""
        return False

    def play(self, move: Move) -> None:
        if (cell := move.cell) is None:
            return
        self.coach.close_hint()
        self.response = self._respond(cell, says_mine=move.action in (Action.FLAG, Action.MARK))
        if self.response in (Response.SAFE, Response.MINE):
            self.found[cell] = self.response
            if self.solved:
                self._settle(right=True)
        elif self.response is Response.WRONG:
            self.coach.ask_about(cell)
        self.report(News.ANSWERED)

    def _respond(self, cell: Cell, *, says_mine: bool) -> Response:
        if self.drill.position.state_at(*cell) == OPEN:
            return Response.ALREADY_OPEN
        if self.drill.position.state_at(*cell) == FLAGGED and cell in self.drill.mines:
            return Response.ALREADY_FLAGGED
        if says_mine:
            return Response.MINE if cell in self.drill.mines else Response.WRONG
        return Response.SAFE if cell in self.drill.safe else Response.WRONG

    def _pass_on(self, event: Event) -> None:
        if event is News.HELPED:
            self._settle(right=False)
        self.report(event)

    def _settle(self, *, right: bool) -> None:
        if self.right_first_time is None:
            self.right_first_time = right
            self.stopwatch.stop()
            self.report(News.ENDED)
