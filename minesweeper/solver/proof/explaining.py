"""Why a cell is safe."""

from minesweeper.core.grid import Cell, checked_cell
from minesweeper.core.position import Position
from minesweeper.solver.counting.analysis import Deductions
from minesweeper.solver.proof.facts import Facts
from minesweeper.solver.proof.search import ProofSearch
from minesweeper.solver.proof.steps import Proof
from minesweeper.solver.proof.telling import Teller


def explain(position: Position, *, near: Cell | None = None) -> Proof:
    """The easiest proof that some cell is safe; among equals, the one nearest to `near`.

    Flags are never trusted. Raises a ValueError if no layout fits the position.
    """
    if near is not None:
        near = checked_cell(near, position.width, position.height)
    return prove(position, Deductions(position), near)


def prove(position: Position, deductions: Deductions, near: Cell | None) -> Proof:
    if not deductions.certain(0):
        return Proof(())
    facts = Facts(position)
    found = ProofSearch(facts, deductions, None if near is None else facts.grid.index(near)).easiest()
    if found is None:
        return Proof(())
    lemmas, argument = found
    teller = Teller(facts)
    return Proof((*(teller.tell_rule(lemma.numbers) for lemma in lemmas), teller.tell_last(argument)))
