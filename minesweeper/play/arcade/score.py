"""The score of a run, worked out from its moves alone."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.core.grid import Cell
from minesweeper.core.moves import Move
from minesweeper.core.position import NUMBERS, Position, cells_showing
from minesweeper.core.runs import PlayedBoard
from minesweeper.play.arcade.rules import POINTS, RunBoard, multiplier
from minesweeper.solver.kinds import Kind
from minesweeper.solver.review.verdicts import Judge, Verdict

MOST_WORK = 200_000  # for one cell; a count and not a time, so that a run scores the same everywhere


class Finding(Enum):
    PROVED = auto()
    LUCKY = auto()
    MINE = auto()
    UNJUDGED = auto()  # too wide to count at once; it scores as the easiest kind, and keeps the combo


class Click(NamedTuple):
    """One cell that the player opened, or the mine that they hit."""

    board: int  # its index in the run
    cell: Cell
    finding: Finding
    kind: Kind | None  # the easiest that proves it
    points: int


class Mistake(NamedTuple):
    click: Click
    time: int
    position: Position  # just before it


class Score(NamedTuple):
    points: int = 0
    combo: int = 0  # proved cells in a row
    best_combo: int = 0
    mistakes: tuple[Mistake, ...] = ()

    @property
    def multiplier(self) -> int:
        return multiplier(self.combo)


class Scorekeeper:
    """Plays a run's moves again on boards of its own, so that it can work beside the game."""

    def __init__(self) -> None:
        self.score = Score()
        self._index = -1
        self._board: RunBoard | None = None

    def catch_up(self, boards: Sequence[PlayedBoard]) -> list[Click]:
        """Judge the moves that are new since the last call."""
        clicks: list[Click] = []
        for index in range(max(self._index, 0), len(boards)):
            if index > self._index or self._board is None:
                self._index, self._board = index, RunBoard(boards[index].deal)
                self._judge = Judge(self._board.board, self._board.deal.mines, MOST_WORK)
            for move in boards[index].moves[len(self._board.moves) :]:
                clicks += self._follow(self._board, move)
        return clicks

    def _follow(self, board: RunBoard, move: Move) -> list[Click]:
        clicks: list[Click] = []
        step = board.apply(move, lambda cell: clicks.append(self._count(board, cell, move.time)))
        self._judge.note_shown_mines(step.mines_hit)
        return clicks

    def _count(self, board: RunBoard, cell: Cell, time: int) -> Click:
        score, (finding, kind) = self.score, self._find(board, cell)
        if finding in (Finding.LUCKY, Finding.MINE):
            click = Click(self._index, cell, finding, None, 0)
            mistake = Mistake(click, time, board.board.position())
            self.score = score._replace(combo=0, mistakes=(*score.mistakes, mistake))
            return click
        click = Click(self._index, cell, finding, kind, POINTS[kind or Kind.ONE] * score.multiplier)
        combo = score.combo + (finding is Finding.PROVED)
        self.score = Score(score.points + click.points, combo, max(combo, score.best_combo), score.mistakes)
        return click

    def _find(self, board: RunBoard, cell: Cell) -> tuple[Finding, Kind | None]:
        if cell in board.deal.mines:
            return Finding.MINE, None
        self._judge.note_opened(cells_showing(board.board.position(), NUMBERS))
        verdict, kind, *_rest = self._judge.judge([cell])
        if verdict is Verdict.PROVED:
            return Finding.PROVED, kind
        return Finding.UNJUDGED if verdict is Verdict.UNKNOWN else Finding.LUCKY, None
