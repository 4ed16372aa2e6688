"""Turning a finished game into progress and drills. It runs in the background, and only writes."""

import sqlite3

from minesweeper.core.attempt import Origin
from minesweeper.core.replay import Replay
from minesweeper.storage.store import Store
from minesweeper.storage.training import PracticeCard, Source, add_card, add_tally
from minesweeper.training.mistakes import study_game

MOST_CELLS = 50 * 50  # a larger game would keep a thread busy well into the next one


def learn_from(replay: Replay, store: Store, now: int, tomorrow: int) -> None:
    """A board that the player has seen before says nothing about their reasoning."""
    if (
        replay.origin in (Origin.REPEAT, Origin.CONTINUED)
        or replay.setup.width * replay.setup.height > MOST_CELLS
    ):
        return
    findings = study_game(replay)

    def save(connection: sqlite3.Connection) -> None:
        for technique, tally in findings.tallies.items():
            add_tally(
                connection, technique.value, Source.HELPED if replay.assisted else Source.GAME, now, tally
            )
        for technique, position in findings.mistakes:
            add_card(connection, PracticeCard(technique.value, str(position), tomorrow))

    store.write(save, save)
