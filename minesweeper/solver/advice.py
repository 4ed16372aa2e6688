"""All that a hint needs, worked out from the position alone."""

from typing import NamedTuple

from minesweeper.core.grid import Cell
from minesweeper.core.position import FLAG, Position, cells_showing
from minesweeper.solver.analysis import Survey
from minesweeper.solver.explaining import prove
from minesweeper.solver.guessing import best_guess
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


def advise(position: Position, near: Cell | None = None, survey: Survey | None = None) -> Advice:
    survey = survey or Survey(position)
    steps = prove(position, survey, near).steps
    flags = frozenset(cells_showing(position, FLAG))
    safe = [survey.grid.cell(cell) for cell in survey.certain(0)]
    guess = None
    if not steps and any(chance < 1 for chance in survey.chances.values()):
        cell = survey.grid.index(safe[0]) if safe else best_guess(survey, QUICK_ENDGAME)
        guess = Risk(survey.grid.cell(cell), survey.chances[cell])
    return Advice(steps, flags, flags.intersection(safe), guess, survey.exact)


def percent(chance: float, decimals: int = 0) -> str:
    """Never rounded to 0% or 100%, which are kept for certainty."""
    least = 10**-decimals
    if 0 < chance * 100 < least:
        return f"<{least:g}%"
    if 100 - least < chance * 100 and chance < 1:
        return f">{100 - least:g}%"
    return f"{chance:.{decimals}%}"
