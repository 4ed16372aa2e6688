"""Statistics over the stored games."""

import json
import sqlite3
from typing import NamedTuple

from minesweeper.core.replay import LossCause
from minesweeper.core.setup import Setup
from minesweeper.storage.history import of_kind

CHART_POINTS = 40
# One letter a game keeps the single pass over a long history cheap.
_CAUSE_LETTERS = dict(zip(LossCause, "sfgr", strict=True))
_BY_CAUSE = " ".join(f"WHEN '{cause.value}' THEN '{letter}'" for cause, letter in _CAUSE_LETTERS.items())
_LETTER = f"""CASE
    WHEN result = 'playing' THEN ''
    WHEN origin = 'continued' THEN '-'
    WHEN result = 'won' THEN CASE origin WHEN 'repeat' THEN 'v' ELSE 'w' END
    WHEN result = 'abandoned' THEN 'a'
    ELSE CASE cause {_BY_CAUSE} ELSE 'l' END
END"""
_ENDS_A_STREAK = str.maketrans(
    dict.fromkeys("sfgrla", " ") | {"-": "", "v": ""}
)  # a board seen before extends none


class Progress(NamedTuple):
    """The mean of a run of consecutive wins."""

    saved_at: int
    time: float
    speed: float


class _Run(NamedTuple):
    saved_at: int
    wins: int
    time: int
    bbbv: int
    clicks: int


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


def summarise(connection: sqlite3.Connection, setup: Setup | None = None) -> Summary:
    condition, values = of_kind(setup)
    in_order = f"SELECT {_LETTER} AS letter FROM games WHERE {condition} ORDER BY id"
    query = f"SELECT group_concat(letter, '') FROM ({in_order})"
    letters: str = connection.execute(query, values).fetchone()[0] or ""
    streaks = letters.translate(_ENDS_A_STREAK).split(" ")
    # Rows are slow to fetch, so SQLite joins the columns into texts and does the sums.
    query = f"SELECT group_concat(id), group_concat(time) FROM games WHERE ranked AND {condition}"
    wins, times = (
        sorted(json.loads(f"[{joined or ''}]")) for joined in connection.execute(query, values).fetchone()
    )
    count, points = len(wins), min(len(wins), CHART_POINTS)
    query = (
        "SELECT max(saved_at), count(*), sum(time), sum(bbbv), sum(moves) FROM games NOT INDEXED "
        f"WHERE id BETWEEN ? AND ? AND ranked AND {condition}"
    )
    bounds = (
        (wins[count * point // points], wins[count * (point + 1) // points - 1]) for point in range(points)
    )
    runs = [_Run(*connection.execute(query, (*run, *values)).fetchone()) for run in bounds]
    bbbv = sum(run.bbbv for run in runs)
    return Summary(
        listed=len(letters),
        games=len(letters) - letters.count("-"),
        won=letters.count("w") + letters.count("v"),
        abandoned=letters.count("a"),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        losses={cause: letters.count(letter) for cause, letter in _CAUSE_LETTERS.items()},
        best_time=times[0] if wins else None,
        median_time=(times[count // 2] + times[~(count // 2)]) / 2 if wins else None,
        speed=_speed(bbbv, sum(times)) if wins else None,
        efficiency=bbbv / sum(run.clicks for run in runs) if wins else None,
        progress=[Progress(run.saved_at, run.time / run.wins, _speed(run.bbbv, run.time)) for run in runs],
    )


def _speed(bbbv: int, time: int) -> float:
    return bbbv * 1000 / max(time, 1)
