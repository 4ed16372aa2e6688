"""Statistics over the stored games."""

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
    WHEN result = 'won' THEN 'w'
    WHEN result = 'abandoned' THEN 'a'
    ELSE CASE cause {_BY_CAUSE} ELSE 'l' END
END"""
_ENDS_A_STREAK = str.maketrans(dict.fromkeys("sfgrla", " ") | {"-": ""})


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


def summarise(connection: sqlite3.Connection, setup: Setup | None = None) -> Summary:
    condition, values = of_kind(setup)
    in_order = f"SELECT {_LETTER} AS letter FROM games WHERE {condition} ORDER BY id"
    query = f"SELECT group_concat(letter, '') FROM ({in_order})"
    letters: str = connection.execute(query, values).fetchone()[0] or ""
    streaks = letters.translate(_ENDS_A_STREAK).split(" ")
    query = f"SELECT saved_at, time, bbbv, moves FROM games WHERE ranked AND {condition} ORDER BY id"
    wins = connection.execute(query, values).fetchall()
    dates, times, bbbvs, clicks = zip(*wins, strict=True) if wins else ((), (), (), ())
    ordered, count = sorted(times), len(wins)
    points = min(count, CHART_POINTS)
    runs = [slice(count * point // points, count * (point + 1) // points) for point in range(points)]
    return Summary(
        listed=len(letters),
        games=len(letters) - letters.count("-"),
        won=letters.count("w"),
        abandoned=letters.count("a"),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        losses={cause: letters.count(letter) for cause, letter in _CAUSE_LETTERS.items()},
        best_time=ordered[0] if wins else None,
        median_time=(ordered[count // 2] + ordered[~(count // 2)]) / 2 if wins else None,
        speed=_speed(bbbvs, times) if wins else None,
        efficiency=sum(bbbvs) / sum(clicks) if wins else None,
        progress=[
            Progress(dates[run][-1], sum(times[run]) / len(times[run]), _speed(bbbvs[run], times[run]))
            for run in runs
        ],
    )


def _speed(bbbvs: tuple[int, ...], times: tuple[int, ...]) -> float:
    return sum(bbbvs) * 1000 / max(sum(times), 1)
