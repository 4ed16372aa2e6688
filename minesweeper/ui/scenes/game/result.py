"""What the game screen shows and offers once the game is over."""

from functools import partial

from minesweeper.core.states import Outcome
from minesweeper.play.coach import Stage
from minesweeper.play.daily import shared_result, streak, streak_text
from minesweeper.play.debrief import Debrief
from minesweeper.play.history import best_times, first_tries
from minesweeper.play.next_step import next_step
from minesweeper.play.session import Session
from minesweeper.play.statistics import top_ten
from minesweeper.text.i18n import _
from minesweeper.text.wording import number_text, seconds_text
from minesweeper.ui.board.coach.debrief import bbbv_text, debrief_card, draw_debrief
from minesweeper.ui.board.coach.panel import CoachPanel
from minesweeper.ui.board.picture.view import BoardView
from minesweeper.ui.destinations import ListGames, LookBack, ShowFigures, Watch
from minesweeper.ui.keys import Command
from minesweeper.ui.kit.card import Card
from minesweeper.ui.kit.scene import Part, Shortcuts, shortcuts_of
from minesweeper.ui.kit.widgets import Offer
from minesweeper.ui.scenes.screen import Screen
from minesweeper.ui.scenes.sharing import copy_result_offer, export_offer, link_offer


class GameResult(Part):
    def __init__(self, screen: Screen, session: Session, coach_panel: CoachPanel, view: BoardView) -> None:
        self._screen, self._session, self._coach_panel, self._view = screen, session, coach_panel, view
        self._best_times, self._first_tries = best_times(screen.table), first_tries(screen.table)
        view.stays_covered = session.attempt.day is not None  # the mines would spoil another try

    def shortcuts(self) -> Shortcuts:
        debrief = self._session.debrief
        if debrief is None:
            return {}
        screen, offers = self._screen, [self._top_ten_offer()]
        if not screen.button_named(Command.COPY.name):
            offers.append(link_offer(screen, debrief.replay))
        if debrief.figures.outcome is Outcome.LOST:
            export = export_offer(screen, screen.table.signed(debrief.replay))
            offers += [export, self._figures_offer(debrief), self._retry_offer(debrief)]
        return shortcuts_of(offers)

    def offers(self, debrief: Debrief, why: Offer) -> list[Offer]:
        replay = self._screen.table.signed(debrief.replay)
        watch = Offer(_("Watch replay"), partial(self._screen.go, Watch(replay)), Command.REPLAY)
        review = Offer(_("Review"), partial(self._screen.go, LookBack(debrief.replay)), Command.REVIEW)
        offers = [review, watch, self._figures_offer(debrief), export_offer(self._screen, replay)]
        if loss := debrief.loss:
            coach = self._session.coach
            explain = Offer(_("Explain"), partial(coach.show, loss.fatal, loss.advice), Command.HINT)
            is_reading = coach.stage not in (Stage.NONE, Stage.CHOOSING)
            # There is no room for Figures and Export. The replay offers them, and their keys work.
            return [self._coach_panel.hint_offer() if is_reading else explain, why, review, watch]
        return offers

    def card(self, debrief: Debrief) -> Card:
        card = debrief_card(
            debrief, self._view.canvas.theme, all_figures=self._screen.context.settings.all_figures
        )
        if debrief.figures.outcome is Outcome.LOST:
            if self._view.stays_covered:
                return card._replace(offers=(Offer(_("Show mines"), self._uncover, Command.FIRST),))
            return card._replace(offers=(self._retry_offer(debrief),))
        standing = self._session.standing
        if standing and standing.is_record:
            card = card._replace(kicker=_("New record!"))
        lines, offers = self._after_a_daily_win() if self._session.attempt.day else self._after_a_win(debrief)
        return card._replace(body="\n\n".join(filter(None, [*lines, card.body])), offers=tuple(offers))

    def _after_a_win(self, debrief: Debrief) -> tuple[list[str], list[Offer]]:
        """What to say first, and what to offer."""
        offers = []
        if step := next_step(debrief.replay.setup):
            label = _("Next: {step}", step=step.name)
            offers.append(Offer(label, partial(self._screen.play_anew, step.setup), Command.FIRST))
        if not (offers and self._screen.canvas.compact):  # its key works anyway
            offers.append(self._top_ten_offer())
        return [self._comparison(debrief)], offers

    def _after_a_daily_win(self) -> tuple[list[str], list[Offer]]:
        day, tries = self._session.attempt.day, self._first_tries.get() or {}
        days = streak(tries, self._screen.table.today())
        offers = (
            [copy_result_offer(self._screen, shared_result(day, tries[day]))] if day and day in tries else []
        )
        return [streak_text(days)] * bool(days), offers

    def _comparison(self, debrief: Debrief) -> str:
        standing, time, setup = self._session.standing, debrief.figures.time, debrief.replay.setup
        if standing is None:
            if self._session.attempt.may_set_record:  # the standing comes once it is saved
                return ""
            best = (self._best_times.get(setup) or {}).get(setup)
            return (
                ""
                if best is None
                else _("This game sets no record. Yours is {time}.", time=seconds_text(best))
            )
        if standing.earlier_best is None:
            return _("Your first win of this kind.")
        gap, best = abs(time - standing.earlier_best), standing.earlier_best
        times = {"gap": seconds_text(gap), "time": seconds_text(best)}
        if not gap:
            return _("Exactly as fast as your record.")
        if standing.is_record:
            return _("{gap} faster than your old record of {time}.", **times)
        return _(
            "Place {rank} of {wins}: {gap} behind your record of {time}.",
            rank=standing.rank,
            wins=standing.wins,
            **times,
        )

    def _top_ten_offer(self) -> Offer:
        show = partial(self._screen.go, ListGames(top_ten(self._session.attempt.setup)))
        return Offer(_("Top ten"), show, self._screen.context.keymap.if_free(Command.STATISTICS))

    def line(self, debrief: Debrief) -> str:
        """For the compact view, which has no room for a card."""
        figures, standing = debrief.figures, self._session.standing
        verdict = _("New record!") if standing and standing.is_record else _("Won")
        parts = [
            verdict if figures.outcome is Outcome.WON else _("Lost"),
            seconds_text(figures.time, 3),
            f"3BV {bbbv_text(figures)}",
            f"{number_text(figures.speed, '.2f')} 3BV/s",
        ]
        return " · ".join(parts)

    def _uncover(self) -> None:
        self._view.stays_covered = False

    def draw(self) -> None:
        if self._session.debrief and not self._session.coach.is_active:
            draw_debrief(self._session.debrief, self._view)

    def _figures_offer(self, debrief: Debrief) -> Offer:
        return Offer(_("Figures"), partial(self._screen.go, ShowFigures(debrief)), Command.FIGURES)

    def _retry_offer(self, debrief: Debrief) -> Offer:
        return Offer(_("Retry from here"), partial(self._retry, debrief), Command.UNDO)

    def _retry(self, debrief: Debrief) -> None:
        self._screen.play(self._screen.table.retry(debrief.replay))
