"""What the game screen shows and offers once the game is over."""

from functools import partial

from minesweeper.core.states import Outcome
from minesweeper.play.coach import Stage
from minesweeper.play.debrief import Debrief
from minesweeper.play.session import Session
from minesweeper.text.i18n import _
from minesweeper.text.wording import seconds_text
from minesweeper.ui.board.coach.debrief import debrief_card, draw_debrief
from minesweeper.ui.board.coach.panel import CoachPanel
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.destinations import LookBack, ShowFigures, Watch
from minesweeper.ui.keys import Command
from minesweeper.ui.kit.card import Card
from minesweeper.ui.kit.scene import Part, Shortcuts
from minesweeper.ui.kit.widgets import Offer
from minesweeper.ui.scenes.screen import Screen
from minesweeper.ui.scenes.sharing import copy_link, export_offer


class GameResult(Part):
    def __init__(self, screen: Screen, session: Session, coach_panel: CoachPanel, view: BoardView) -> None:
        self._screen, self._session, self._coach_panel, self._view = screen, session, coach_panel, view

    def shortcuts(self) -> Shortcuts:
        debrief = self._session.debrief
        if debrief is None:
            return {}
        shortcuts: Shortcuts = {Command.COPY: partial(copy_link, self._screen, debrief.replay)}
        if debrief.figures.outcome is Outcome.LOST:
            shortcuts[Command.EXPORT] = export_offer(
                self._screen, self._screen.table.signed(debrief.replay)
            ).action
            shortcuts[Command.FIGURES] = self._figures_offer(debrief).action
            shortcuts[Command.UNDO] = partial(self._retry, debrief)
        return shortcuts

    def offers(self, debrief: Debrief, why: Offer) -> list[Offer]:
        replay = self._screen.table.signed(debrief.replay)
        watch = Offer(_("Watch replay"), partial(self._screen.go, Watch(replay)), Command.REPLAY)
        review = Offer(_("Review"), partial(self._screen.go, LookBack(debrief.replay)), Command.REVIEW)
        offers = [review, watch, self._figures_offer(debrief), export_offer(self._screen, replay)]
        if loss := debrief.loss:
            coach = self._session.coach
            label = _("Show the proof") if loss.fatal.argument else _("Explain")
            explain = Offer(label, partial(coach.show, loss.fatal, loss.advice), Command.HINT)
            is_reading = coach.stage not in (Stage.NONE, Stage.CHOOSING)
            # After a loss there is no room for Figures and Export. The replay offers them, and their keys
            # work.
            return [self._coach_panel.hint_offer() if is_reading else explain, why, review, watch]
        return offers

    def card(self, debrief: Debrief) -> Card:
        card = debrief_card(
            debrief, self._view.canvas.theme, all_figures=self._screen.context.settings.all_figures
        )
        standing = self._session.standing
        if debrief.figures.outcome is Outcome.LOST:
            return card._replace(
                offers=(Offer(_("Retry from here"), partial(self._retry, debrief), Command.UNDO),)
            )
        if standing and standing.is_record:
            card = card._replace(kicker=_("New record!"))
        if standing is None or standing.earlier_best is None:
            return card
        time = seconds_text(standing.earlier_best)
        if standing.is_record:
            line = _("The old record was {time}.", time=time)
        else:
            line = _(
                "Place {rank} of {wins}. Your record is {time}.",
                rank=standing.rank,
                wins=standing.wins,
                time=time,
            )
        return card._replace(body=f"{line}\n\n{card.body}")

    def draw(self) -> None:
        if self._session.debrief and not self._session.coach.is_active:
            draw_debrief(self._session.debrief, self._view)

    def _figures_offer(self, debrief: Debrief) -> Offer:
        return Offer(_("Figures"), partial(self._screen.go, ShowFigures(debrief)), Command.FIGURES)

    def _retry(self, debrief: Debrief) -> None:
        self._screen.play(self._screen.table.retry(debrief.replay))
