"""Minesweeper's rules and solver. The names in `__all__` are the whole public interface."""

from minesweeper.core.board import Board, CellState, Outcome
from minesweeper.core.position import Position
from minesweeper.core.setup import Mode
from minesweeper.solver.laying import lay_mines

__version__ = "1.0.0"
__all__ = ["Board", "CellState", "Mode", "Outcome", "Position", "lay_mines"]
