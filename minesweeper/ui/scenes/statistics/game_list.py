"""The list of the statistics screen: the history, or the records."""

import time
from functools import partial

from pygame import FRect

from minesweeper.core.replay import Replay
from minesweeper.play.files.opener import stored_game
from minesweeper.play.statistics import Entry, GameQuery, Order
from minesweeper.play.work import Task
from minesweeper.text.i18n import N_, _
from minesweeper.text.wording import seconds_text
from minesweeper.ui.destinations import LookBack, Pick
from minesweeper.ui.keys import Command
from minesweeper.ui.kit.card import button_row
from minesweeper.ui.kit.widgets import Button, Offer, Style, Widget
from minesweeper.ui.scenes.listing import Listing, Row
from minesweeper.ui.scenes.screen import Screen

RESULTS = {"won": N_("Won"), "lost": N_("Lost"), "abandoned": N_("Abandoned")}
ORDERS = {
    Order.LATEST: (N_("Latest"), N_("Every game, from the newest.")),
    Order.OLDEST: (N_("Oldest"), N_("Every game, from the first.")),
    Order.TOP_TIMES: (N_("Top ten times"), N_("Your fastest wins without help.")),
    Order.TOP_SPEEDS: (N_("Top ten 3BV/s"), N_("Your speed: the 3BV that you cleared each second.")),
    Order.BEST_BY_BBBV: (
        N_("Best for each 3BV"),
        N_("3BV is the fewest clicks that clear a board without flags."),
    ),
    Order.SHORTEST: (N_("By time"), N_("Every game, with the wins first.")),
    Order.MOST_BBBV: (N_("By 3BV"), N_("Every game, from the board that needs most clicks.")),
}
FLAGS = {None: N_("Flags or none"), True: N_("With flags"), False: N_("Without flags")}
REVIEW_WIDTH = 74


class GameList(Listing):
    """A row opens its replay, and the button beside it the review."""

    def __init__(self, screen: Screen, query: GameQuery) -> None:
        super().__init__(screen, self._rows_of_games)
        self._screen, self._query = screen, query
        self._loading: Task[Replay] = Task(screen.table.worker)

    def leave(self) -> None:
        self._loading.cancel()

    def lay_out_with_choosers(self, box: FRect) -> list[Widget]:
        query = self._query
        orders = [
            self._choice(_(name), order, query.flagged)._replace(note=_(description))
            for order, (name, description) in ORDERS.items()
            if order in query.orders
        ]
        flags = [self._choice(_(name), query.order, flagged) for flagged, name in FLAGS.items()]
        choosers = [
            Offer(
                _(ORDERS[query.order][0]),
                partial(self._screen.go, Pick(_("Games and records"), orders)),
                Command.SECOND,
            ),
            Offer(_(FLAGS[query.flagged]), partial(self._screen.go, Pick(_("Flags"), flags)), Command.THIRD),
        ]
        widgets = self.lay_out(FRect(box.x, box.y + 40, box.w, box.h - 40), query.count(), 44)
        rows = [widget for widget in widgets if isinstance(widget, Row)]
        for row, entry in zip(rows, query.entries(self.first_row, self.rows_shown), strict=True):
            row.box.w -= REVIEW_WIDTH + 4
            review = Offer(_("Review"), partial(self._review, entry.number), style=Style.QUIET)
            widgets.append(
                Button(row.box.move_to(x=row.box.right + 4, w=REVIEW_WIDTH), review, f"review {row.name}")
            )
        return button_row(choosers, box.move_to(h=34), 6) + widgets

    def _choice(self, label: str, order: Order, flagged: bool | None) -> Offer:
        query = self._query

        def choose() -> None:
            query.chosen_order, query.flagged, self.first_row = order, flagged, 0

        is_chosen = (order, flagged) == (query.order, query.flagged)
        return Offer(label, choose, style=Style.CHOSEN if is_chosen else Style.OPTION)

    def _rows_of_games(self, first: int, count: int) -> list[Row]:
        return [
            self._row(place, entry)
            for place, entry in enumerate(self._query.entries(first, count), first + 1)
        ]

    def _row(self, place: int, entry: Entry) -> Row:
        seconds, speed = (
            seconds_text(entry.time, 2),
            f"{(entry.solved_bbbv or 0) * 1000 / max(entry.time, 1):.2f} 3BV/s",
        )
        label, detail = {
            Order.TOP_TIMES: (f"{place}. {seconds}", f"3BV {entry.bbbv} · {speed}"),
            Order.TOP_SPEEDS: (f"{place}. {speed}", f"3BV {entry.bbbv} · {seconds}"),
            Order.BEST_BY_BBBV: (f"3BV {entry.bbbv} · {seconds}", speed),
        }.get(
            self._query.order,
            (f"{_(RESULTS[entry.result])} · {seconds_text(entry.time, 1)}", entry.setup.name()),
        )
        if self._query.order is Order.MOST_BBBV and entry.bbbv:
            detail = f"3BV {entry.bbbv} · {detail}"
        if entry.assisted:
            detail = _("assisted") + f" · {detail}"
        watch = Offer(label, partial(self._screen.context.opener.open_stored, entry.number), style=Style.CARD)
        date = time.strftime("%m-%d %H:%M", time.localtime(entry.saved_at / 1000))
        tone = self._screen.canvas.theme.good if entry.result == "won" else None
        return Row(watch, detail, "" if self._screen.canvas.compact else date, tone)

    def _review(self, number: int) -> None:
        self._loading.start(partial(stored_game, self._screen.table, number), self._show_review)

    def _show_review(self) -> None:
        if replay := self._loading.result:
            self._screen.go(LookBack(replay))
        else:
            self._screen.context.notices.say(self._loading.error or "")
