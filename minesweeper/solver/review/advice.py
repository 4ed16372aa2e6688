"""All that a hint needs, worked out from the position alone."""

from typing import NamedTuple

from minesweeper.core.grid import Cell
from minesweeper.core.position import FLAG, Position, cells_showing
from minesweeper.solver.counting.analysis import Deductions
from minesweeper.solver.guess.guessing import best_guess
from minesweeper.solver.proof.explaining import prove
from minesweeper.solver.proof.steps import Step

QUICK_ENDGAME = 30_000  # a player is waiting, so a hint gives up on a deep endgame sooner than best_move


class Risk(NamedTuple):
    cell: Cell
    chance: float


class Advice(NamedTuple):
    steps: tuple[Step, ...]
    flags: frozenset[Cell]
    wrong_flags: frozenset[Cell]  # provably so
    guess: Risk | None  # the best one, where there is no proof and a cell is left to open
    exact: bool

    def is_folded(self, step: Step) -> bool:
        """Whether the step only proves mines that the player has flagged."""
        return not step.safe and step.mines <= self.flags

    @property
    def steps_to_read(self) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if not self.is_folded(step))


def advise(position: Position, near: Cell | None = None, deductions: Deductions | None = None) -> Advice:
    deductions = deductions or Deductions(position)
    steps = prove(position, deductions, near).steps
    flags = frozenset(cells_showing(position, FLAG))
    safe = [deductions.grid.cell(cell) for cell in deductions.certain(0)]
    guess = None
    if not steps and any(chance < 1 for chance in deductions.chances.values()):
        cell = deductions.grid.index(safe[0]) if safe else best_guess(deductions, QUICK_ENDGAME)
        guess = Risk(deductions.grid.cell(cell), deductions.chances[cell])
    return Advice(steps, flags, flags.intersection(safe), guess, deductions.exact)
