"""What the game screen shows and offers once the game is over."""

from collections.abc import Callable

from minesweeper.core.attempt import Attempt
from minesweeper.core.board import Outcome
from minesweeper.core.metrics import measure
from minesweeper.core.replay import Replay
from minesweeper.text.i18n import _
from minesweeper.text.wording import seconds_text
from minesweeper.ui.autosave import Autosave
from minesweeper.ui.card import Card
from minesweeper.ui.coach import Coach
from minesweeper.ui.debrief import Debrief
from minesweeper.ui.keys import Command
from minesweeper.ui.scene import Shortcuts
from minesweeper.ui.scenes.board_scene import BoardScene
from minesweeper.ui.scenes.replay_viewer import ReplayViewer
from minesweeper.ui.sharing import Sharing
from minesweeper.ui.sound import Effect
from minesweeper.ui.task import Task
from minesweeper.ui.widgets import Offer


class GameResult:
    def __init__(
        self, scene: BoardScene, attempt: Attempt, coach: Coach, autosave: Autosave, retry: Callable[[], None]
    ) -> None:
        self._scene, self._coach, self._setup = scene, coach, attempt.setup
        replay, start = Replay.of(attempt), attempt.start or attempt.first_cell
        figures = measure(attempt.board, replay.moves, replay.time)
        autosave.save(figures)
        self.debrief = Debrief(replay, figures, start, on_cause=autosave.save_cause)
        self._sharing = Sharing(scene, replay, start)
        self._retry = (
            Offer(_("Retry from here"), retry, Command.UNDO) if figures.outcome is Outcome.LOST else None
        )
        self._earlier_best: Task[int | None] = Task()
        self._is_record = False
        if attempt.may_set_record:
            self._earlier_best.start(autosave.earlier_best, after_frame=True)

    @property
    def busy(self) -> bool:
        return self.debrief.busy or self._earlier_best.busy

    def update(self) -> bool:
        """Returns whether there is something new to say."""
        if compared := self._earlier_best.poll():
            best = self._earlier_best.result
            self._is_record = not self._earlier_best.error and (
                best is None or self.debrief.figures.time < best
            )
            if self._is_record:
                self._celebrate()
        return self.debrief.update() or compared

    def shortcuts(self) -> Shortcuts:
        retry: Shortcuts = {Command.UNDO: self._retry.action} if self._retry else {}
        return retry | {Command.COPY: self._sharing.copy_link}

    def offers(self) -> list[Offer]:
        offers = [Offer(_("Watch replay"), self._watch, Command.REPLAY), self._sharing.offer()]
        if self.debrief.loss and self.debrief.loss.advice.steps:
            label = self._coach.hint_offer().label if self._coach.stage else _("Show the proof")
            offers.insert(0, Offer(label, self._show_proof, Command.HINT))
        return offers

    def card(self) -> Card:
        card, best = self.debrief.card(self._scene.canvas.theme), self._earlier_best.result
        if self._retry:
            return card._replace(offers=(self._retry,))
        if self._is_record:
            card = card._replace(title=_("New record!"))
        if best is None:
            return card
        time = seconds_text(best)
        line = (
            _("The old record was {time}.", time=time)
            if self._is_record
            else _("Your record is {time}.", time=time)
        )
        return card._replace(body=f"{line}\n\n{card.body}")

    def _celebrate(self) -> None:
        self._scene.context.speaker.play(Effect.RECORD)
        if self._scene.context.settings.animations:
            self._scene.view.effects.celebrate(volleys=3)

    def _watch(self) -> None:
        scene, debrief = self._scene, self.debrief
        scene.go(ReplayViewer(scene.context, scene, debrief.replay, debrief.figures, self._setup))

    def _show_proof(self) -> None:
        """Shown on the board as it was before the last move, where the answer is still covered."""
        view, coach = self._scene.view, self._coach
        if coach.stage:
            coach.next_hint()
        elif self.debrief.loss:
            view.board = self.debrief.replay.attempt(-1).board
            view.effects.clear()
            coach.show_proof(self.debrief.loss.advice)
        if not coach.stage:
            view.board = self._scene.board
