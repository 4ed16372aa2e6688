"""Letting the player see and hear what a game or a replay reports."""

from minesweeper.core.moves import Action
from minesweeper.play.events import Event, Moved, News
from minesweeper.play.playback import Playback
from minesweeper.play.session import Session
from minesweeper.ui.board.effects import Effects
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.board.words import move_text
from minesweeper.ui.context import Context
from minesweeper.ui.kit.scene import Part, Scene
from minesweeper.ui.sound import Effect, effect_of


class Feedback(Part):
    """While its scene is shown, it plays sounds, starts animations and has the scene laid out again."""

    def __init__(self, scene: Scene, context: Context, view: BoardView, source: Session | Playback) -> None:
        self._scene, self._context, self._view, self._source = scene, context, view, source
        self.effects = Effects(context.clock)

    def enter(self) -> None:
        self._context.speaker.prepare()
        self._source.listeners.append(self._on_event)

    def leave(self) -> None:
        self._source.listeners.remove(self._on_event)

    def update(self) -> bool:
        return self.effects.update()

    def draw(self) -> None:
        """Not while the coach shows an earlier position in the board's place."""
        if self._view.shown is self._source.board:
            self.effects.draw(self._view)

    def _on_event(self, event: Event) -> None:
        view, speaker, animated = self._view, self._context.speaker, self._context.settings.animations
        if isinstance(event, Moved) and not (isinstance(self._source, Playback) and self._source.playing):
            self._context.notices.speak(move_text(self._source.board, event))
        if isinstance(event, Moved) and event.changed and event.move.cell:
            board = self._source.board
            speaker.play(effect_of(board, event.move, event.changed))
            view.viewport.of_interest = event.move.cell
            if animated:
                self.effects.show_move(board, view.viewport, event.move.cell, event.changed)
        elif isinstance(event, Moved) and event.move.action is Action.FORFEIT:
            speaker.play(Effect.EXPLOSION)
        elif event is News.JUMPED:
            self.effects.clear()
        elif event is News.RECORD_SET:
            speaker.play(Effect.RECORD)
            if animated:
                self.effects.celebrate(volleys=3)
        if event is not News.TICKED:  # the header draws its clock by itself
            self._scene.refresh()
