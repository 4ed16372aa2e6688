"""Statistics over the stored games."""

import sqlite3
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from minesweeper.core.replay import LossCause
from minesweeper.core.setup import Setup
from minesweeper.storage.history import of_kind

CHART_POINTS = 40


class Progress(NamedTuple):
    """The mean of a run of consecutive wins."""

    saved_at: int
    time: float
    speed: float


class Summary(NamedTuple):
    """Times, speed and efficiency come from the wins that may set a record."""

    listed: int  # the history also lists games that were continued from a loss or a replay
    games: int
    won: int
    abandoned: int
    streak: int
    best_streak: int
    losses: dict[LossCause, int]
    best_time: int | None
    median_time: float | None
    speed: float | None
    efficiency: float | None
    progress: list[Progress]

    @property
    def win_rate(self) -> float | None:
        return self.won / self.games if self.games else None


class _Run(NamedTuple):
    """Sums over consecutive wins."""

    saved_at: int
    wins: int
    time: int
    bbbv: int
    clicks: int


class _Games:
    """Queries over the games of one kind, or of all kinds."""

    def __init__(self, connection: sqlite3.Connection, setup: Setup | None) -> None:
        self._connection = connection
        self._condition, self._values = of_kind(setup)

    def select(self, columns: str, rest: str, *values: object) -> sqlite3.Cursor:
        query = f"SELECT {columns} FROM games WHERE {self._condition} AND {rest}"
        return self._connection.execute(query, (*self._values, *values))


def summarise(connection: sqlite3.Connection, setup: Setup | None = None) -> Summary:
    games = _Games(connection, setup)
    listed = 0
    results: Counter[str] = Counter()
    causes: Counter[str] = Counter()
    tally = games.select(
        "result, origin, cause, count(*)", "result != 'playing' GROUP BY result, origin, cause"
    )
    for result, origin, cause, count in tally:
        listed += count
        if origin != "continued":
            results[result] += count
            causes[cause] += count
    streaks = _streaks(games)
    wins, best_time = games.select("count(*), min(time)", "ranked = 1").fetchone()
    runs = _runs(games, wins)
    bbbv = sum(run.bbbv for run in runs)
    return Summary(
        listed=listed,
        games=results.total(),
        won=results["won"],
        abandoned=results["abandoned"],
        streak=streaks[-1],
        best_streak=max(streaks),
        losses={cause: causes[cause.value] for cause in LossCause},
        best_time=best_time,
        median_time=_median_time(games, wins) if wins else None,
        speed=_speed(bbbv, sum(run.time for run in runs)) if wins else None,
        efficiency=bbbv / sum(run.clicks for run in runs) if wins else None,
        progress=[Progress(run.saved_at, run.time / run.wins, _speed(run.bbbv, run.time)) for run in runs],
    )


def _streaks(games: _Games) -> list[int]:
    """The lengths of the runs of wins, ending with the current one. A board seen before extends none."""
    counted = "result != 'playing' AND origin != 'continued' AND NOT (result = 'won' AND origin = 'repeat')"
    outcomes = games.select("result = 'won'", f"{counted} ORDER BY id")
    return [len(list(run)) if won else 0 for (won,), run in groupby(outcomes)] or [0]


def _median_time(games: _Games, wins: int) -> float:
    middle = games.select("time", "ranked = 1 ORDER BY time LIMIT ? OFFSET ?", 2 - wins % 2, (wins - 1) // 2)
    times: list[int] = [time for (time,) in middle]
    return sum(times) / len(times)


def _runs(games: _Games, wins: int) -> list[_Run]:
    """The wins in order, divided evenly between the points of the chart."""
    points = min(wins, CHART_POINTS)
    runs, last = [], 0
    for point in range(points):
        length = wins * (point + 1) // points - wins * point // points
        first = last + 1
        (last,) = games.select(
            "id", "ranked AND id >= ? ORDER BY id LIMIT 1 OFFSET ?", first, length - 1
        ).fetchone()
        sums = "max(saved_at), count(*), sum(time), total(bbbv), sum(moves)"
        runs.append(_Run(*games.select(sums, "ranked AND id BETWEEN ? AND ?", first, last).fetchone()))
    return runs


def _speed(bbbv: int, time: int) -> float:
    return bbbv * 1000 / max(time, 1)
