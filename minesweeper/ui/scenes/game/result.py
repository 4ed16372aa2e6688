"""What the game screen shows and offers once the game is over."""

from functools import partial

import pygame

from minesweeper.core.board import Outcome
from minesweeper.play.debrief import Debrief
from minesweeper.play.events import Event, News
from minesweeper.play.session import Session
from minesweeper.text.i18n import _
from minesweeper.text.wording import seconds_text
from minesweeper.ui.board.coach_panel import CoachPanel
from minesweeper.ui.board.debrief_panel import debrief_card, draw_debrief
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.destinations import Place, Watch
from minesweeper.ui.keys import Command
from minesweeper.ui.kit.card import Card
from minesweeper.ui.kit.scene import POINTER_EVENTS, Part, Shortcuts
from minesweeper.ui.kit.widgets import Offer
from minesweeper.ui.scenes.screen import Screen
from minesweeper.ui.scenes.sharing import copy_link, export_offer

LATE_CLICK = 0.6  # seconds in which a click meant for a cell cannot hit a button that has taken its place


class GameResult(Part):
    def __init__(self, screen: Screen, session: Session, coach_panel: CoachPanel, view: BoardView) -> None:
        self._screen, self._session, self._coach_panel, self._view = screen, session, coach_panel, view
        self._cells_at_the_end = pygame.Rect()
        self._ended_at = 0.0

    def enter(self) -> None:
        self._session.listeners.append(self._hear)

    def leave(self) -> None:
        self._session.listeners.remove(self._hear)

    def is_late_click(self, event: pygame.Event) -> bool:
        return (
            event.type in POINTER_EVENTS
            and self._screen.context.clock() < self._ended_at + LATE_CLICK
            and self._cells_at_the_end.collidepoint(event.pos)
        )

    def shortcuts(self) -> Shortcuts:
        debrief = self._session.debrief
        if debrief is None:
            return {}
        shortcuts: Shortcuts = {Command.COPY: partial(copy_link, self._screen, debrief.replay)}
        if debrief.figures.outcome is Outcome.LOST:
            shortcuts[Command.UNDO] = partial(self._retry, debrief)
        return shortcuts

    def offers(self, debrief: Debrief) -> list[Offer]:
        watch = Offer(_("Watch replay"), partial(self._screen.go, Watch(debrief.replay)), Command.REPLAY)
        offers = [watch, export_offer(self._screen, debrief.replay)]
        if debrief.loss and debrief.loss.advice.steps:
            label = self._coach_panel.hint_offer().label if self._session.coach.stage else _("Show the proof")
            offers.insert(0, Offer(label, partial(self._show_proof, debrief), Command.HINT))
        return offers

    def card(self, debrief: Debrief) -> Card:
        card, standing = debrief_card(debrief, self._view.canvas.theme), self._session.standing
        if debrief.figures.outcome is Outcome.LOST:
            return card._replace(
                offers=(Offer(_("Retry from here"), partial(self._retry, debrief), Command.UNDO),)
            )
        if standing and standing.is_record:
            card = card._replace(title=_("New record!"))
        if standing is None or standing.earlier_best is None:
            return card
        time = seconds_text(standing.earlier_best)
        if standing.is_record:
            line = _("The old record was {time}.", time=time)
        else:
            line = _("Your record is {time}.", time=time)
        return card._replace(body=f"{line}\n\n{card.body}")

    def draw(self) -> None:
        if self._session.debrief and not self._session.coach.stage:
            draw_debrief(self._session.debrief, self._view)

    def _hear(self, event: Event) -> None:
        if event is News.ENDED:
            self._cells_at_the_end, self._ended_at = self._view.viewport.shown, self._screen.context.clock()

    def _retry(self, debrief: Debrief) -> None:
        replay = debrief.replay
        self._screen.table.go_on_from(replay.until(len(replay.moves) - 1, replay.time))
        self._screen.go(Place.GAME)

    def _show_proof(self, debrief: Debrief) -> None:
        """Shown on the board as it was before the last move, where the answer is still covered."""
        view, coach = self._view, self._session.coach
        if coach.stage:
            coach.next_hint()
        elif debrief.loss:
            view.shown = debrief.replay.attempt(-1).board
            view.effects.clear()
            coach.show_proof(debrief.loss.advice)
        if not coach.stage:
            view.shown = self._session.board
