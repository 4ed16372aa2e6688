"""How soon a drill appears, and how long the review of an Expert game takes.

python tools/benchmarks/training.py
"""

import random

from report import finish, milliseconds, percentile, report

from minesweeper import Mode, analyse, lay_mines
from minesweeper.core.grid import Layout
from minesweeper.core.moves import Action, Move
from minesweeper.core.replay import Replay
from minesweeper.solver.review.verdicts import review_game
from minesweeper.training.drills import new_drill
from minesweeper.training.techniques import Technique


def expert_game(seed: int) -> Replay:
    """A win in which each click opens any safe cell, however hard its proof, or is a lucky guess."""
    rng, mines = random.Random(seed), lay_mines(30, 16, 99, start=(3, 3), mode=Mode.OPENING, seed=seed)
    attempt = Replay.on(Layout(30, 16, mines)).attempt()
    attempt.apply(Move(Action.OPEN, (3, 3)))
    while not attempt.finished:
        odds = analyse(attempt.board.position()).probability
        covered = [
            (x, y) for y in range(16) for x in range(30) if odds[y][x] is not None and (x, y) not in mines
        ]
        attempt.apply(
            Move(Action.OPEN, rng.choice([(x, y) for x, y in covered if odds[y][x] == 0] or covered))
        )
    return Replay.of(attempt)


def main() -> None:
    for technique in Technique:
        times = [milliseconds(new_drill, technique, random.Random(seed)) for seed in range(200)]
        note = f"median {percentile(times, 0.5):.1f}, slowest {max(times):.0f}"
        report(f"A drill for {technique.value}, 95th percentile", percentile(times, 0.95), "ms", 100, note)
    times = [milliseconds(review_game, expert_game(seed)) for seed in range(20)]
    report(
        "Reviewing an Expert game, slowest of 20",
        max(times),
        "ms",
        300,
        f"median {percentile(times, 0.5):.0f}",
    )


if __name__ == "__main__":
    main()
    finish()
