"""Which screen shows a document."""

from functools import partial

from minesweeper.core.attempt import Attempt, Origin
from minesweeper.core.grid import Layout
from minesweeper.core.moves import Action, Move
from minesweeper.core.position import FLAG, cells_showing
from minesweeper.core.replay import Replay
from minesweeper.core.setup import Mode
from minesweeper.formats.boards.mine import NUMBERS
from minesweeper.formats.document import Document
from minesweeper.solver.counting.analysis import analyse
from minesweeper.solver.generate.rating import Reasoning, rate
from minesweeper.ui.context import Context
from minesweeper.ui.opener import SceneMaker
from minesweeper.ui.scene import Scene
from minesweeper.ui.scenes.game import Game
from minesweeper.ui.scenes.position_viewer import PositionViewer
from minesweeper.ui.scenes.replay_viewer import ReplayViewer


def scene_maker(context: Context, document: Document) -> SceneMaker:
    """Does the slow part. What it returns is called on the event loop."""
    layout, position = document.layout, document.position
    if document.recording:
        replay = document.recording.replay()
        return partial(ReplayViewer, context, replay=replay, figures=replay.figures())
    moves = []
    if layout and position:
        opened = [] if document.start else cells_showing(position, NUMBERS)
        moves = [Move(Action.FLAG, cell) for cell in cells_showing(position, FLAG)]
        moves += [Move(Action.OPEN, cell) for cell in opened]
        if Replay(layout, tuple(moves), 0).attempt().finished:  # nothing is left to play
            return partial(PositionViewer, context, position=position)
    if layout:
        # No guessing is only promised where it has been checked.
        checked = document.start and rate(layout, document.start) not in (None, Reasoning.GUESS)
        mode = Mode.NO_GUESS if checked else Mode.CLASSIC
        return partial(_game, context, document, layout, mode, moves)
    assert position, "a document holds a layout or a position"
    analyse(position)
    return partial(PositionViewer, context, position=position)


def _game(
    context: Context, document: Document, layout: Layout, mode: Mode, moves: list[Move], parent: Scene
) -> Scene:
    setup = context.setup(layout.width, layout.height, len(layout.mines))._replace(mode=mode)
    attempt = Attempt(context.board, setup, context.clock, Origin.FILE, layout.mines, document.start)
    attempt.replace_moves(moves)
    return Game(context, parent, attempt)
