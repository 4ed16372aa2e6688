"""The daily board as a player meets it: the first try, the streak, and a result to share."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from minesweeper.core.attempt import Attempt, Origin
from minesweeper.play.table import Table
from minesweeper.play.unfinished import Unfinished
from minesweeper.play.work import Task
from minesweeper.storage import history
from minesweeper.text.i18n import _, ngettext
from minesweeper.text.wording import clock_text

if TYPE_CHECKING:
    from minesweeper.play.session import Session

FirstTries = Mapping[date, history.Entry]


def streak(tries: FirstTries, today: date) -> int:
    """Days in a row that were solved on their own date. A day that is not over, or not yet tried, ends none.

    It is counted back from the latest such day, which lies after `today` if the clock was set back.
    """
    on_time = {day.toordinal(): entry.result for day, entry in tries.items() if entry.origin is Origin.DAILY}
    decided = [day for day, result in on_time.items() if result != "playing"]
    day = max(decided, default=0)
    if any(on_time.get(missed) != "playing" for missed in range(day + 1, today.toordinal())):
        return 0
    length = 0
    while on_time.get(day - length) == "won":
        length += 1
    return length


def streak_text(days: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", days)


def result_text(entry: history.Entry) -> str:
    time = clock_text(entry.time)
    if entry.result == "won":
        return (
            _("Solved with help in {time}", time=time) if entry.assisted else _("Solved in {time}", time=time)
        )
    return _("In progress, at {time}", time=time) if entry.result == "playing" else _("Lost at the first try")


def shared_result(day: date, entry: history.Entry) -> str:
    """It says nothing about any cell."""
    return " · ".join([_("Minesweeper"), str(day), entry.setup.name(), result_text(entry)])


class DailyOpener:
    """Puts a day's board on the table: the game that is under way on it, or else a new one."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._dealing: Task[Attempt] = Task(table.worker)
        self._unfinished = Unfinished(table)

    def open(self, day: date, then: Callable[["Session"], object]) -> None:
        self.cancel()
        deal = partial(
            self._dealing.start, partial(self._deal, day, self._table.today()), partial(self._begin, then)
        )
        self._unfinished = Unfinished(self._table, day)
        self._unfinished.resume(then, otherwise=deal)

    def cancel(self) -> None:
        self._unfinished.cancel()
        self._dealing.cancel()

    def _deal(self, day: date, today: date) -> Attempt:
        from minesweeper.solver.generate.daily import daily_board  # the first screen needs only the streak

        origin = Origin.DAILY if day == today else Origin.PAST_DAILY
        if day in (self._table.store.read(history.first_tries) or {}):
            origin = Origin.REPEAT
        board = daily_board(day)
        return Attempt(board.setup, self._table.clock, origin, board.mines, board.start, day)

    def _begin(self, then: Callable[["Session"], object]) -> None:
        if self._dealing.result:
            then(self._table.begin(self._dealing.result))
        else:
            self._table.warnings.append(self._dealing.error or "")
