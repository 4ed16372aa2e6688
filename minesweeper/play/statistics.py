"""What the statistics screen may ask about the stored games, and the forms of the answers."""

from minesweeper.core.setup import Setup
from minesweeper.play.lookup import Lookup
from minesweeper.play.table import Table
from minesweeper.storage import history, records
from minesweeper.storage.history import Entry
from minesweeper.storage.records import RECENT, Order, Selection
from minesweeper.storage.summary import ChartPoint, Summary, summarise

__all__ = ["RECENT", "ChartPoint", "Entry", "GameQuery", "Order", "Overview", "Summary"]
ORDERS_FOR_ALL_KINDS = (Order.LATEST, Order.OLDEST, Order.MOST_BBBV)  # times only compare within one kind


class Overview:
    """The figures of one kind of game, or of all."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._summary = Lookup(table, summarise)
        self._kinds = Lookup(table, history.kinds_played)

    @property
    def busy(self) -> bool:
        return self._summary.busy

    def summary(self, kind: Setup | None) -> Summary | None:
        return self._summary.get(kind, self._table.end_of_today())

    def kinds_played(self) -> list[Setup]:
        return self._kinds.get() or []


class GameQuery:
    """Which games are listed, and in what order."""

    def __init__(self, table: Table) -> None:
        self.kind: Setup | None = None
        self.chosen_order = Order.LATEST
        self.flagged: bool | None = None
        self._count = Lookup(table, records.count_games)
        self._entries = Lookup(table, records.some_games)

    @property
    def orders(self) -> tuple[Order, ...]:
        return tuple(Order) if self.kind else ORDERS_FOR_ALL_KINDS

    @property
    def order(self) -> Order:
        return self.chosen_order if self.chosen_order in self.orders else Order.LATEST

    def count(self) -> int:
        return self._count.get(self._selection) or 0

    def entries(self, first: int, count: int) -> list[Entry]:
        return self._entries.get(self._selection, first, count) or []

    @property
    def _selection(self) -> Selection:
        return Selection(self.kind, self.order, self.flagged)
