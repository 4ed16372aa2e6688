"""`minesweeper bot`: the win rate of `best_move`."""

import json
import math
import multiprocessing
import os
import random
import signal
from collections.abc import Iterator
from functools import partial

from minesweeper.cli.arguments import add_board_options, chosen_board, command_parser, positive
from minesweeper.cli.progress import with_progress
from minesweeper.core.setup import Mode, Setup
from minesweeper.solver.guess.bot import wins

Z_95 = 1.959964
GAMES_PER_SEED = 2**32  # runs with different seeds share no game


def run(arguments: list[str]) -> None:
    parser = command_parser("bot")
    add_board_options(parser, required=True)
    parser.add_argument("--games", type=positive, default=1000, metavar="N", help="default: 1000")
    parser.add_argument(
        "--jobs", type=positive, default=1, metavar="N", help="processes; the result is the same"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    options = parser.parse_args(arguments)
    setup = Setup(*chosen_board(options), Mode(options.mode or "classic"))
    seed = random.getrandbits(32) if options.seed is None else options.seed
    games = min(options.games, GAMES_PER_SEED)
    seeds = range(seed * GAMES_PER_SEED, seed * GAMES_PER_SEED + games)
    won = sum(with_progress(_results(setup, seeds, min(options.jobs, games, os.cpu_count() or 1)), games))
    low, high = wilson_interval(won, games)
    if options.json:
        board = {
            "width": setup.width,
            "height": setup.height,
            "mines": setup.mine_count,
            "mode": setup.mode.value,
        }
        result = {"seed": seed, "games": games, "won": won, "win_rate": won / games, "interval": [low, high]}
        print(json.dumps(board | result))
    else:
        interval = f"95% interval {low:.2%} to {high:.2%}"
        print(f"Won {won} of {games} games: {won / games:.2%} ({interval}, seed {seed})")


def _results(setup: Setup, seeds: range, jobs: int) -> Iterator[bool]:
    play = partial(wins, setup)
    if jobs == 1:
        yield from map(play, seeds)
        return
    # Ctrl+C is for the parent, which then ends its workers.
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play, seeds, chunksize=8)


def wilson_interval(won: int, games: int) -> tuple[float, float]:
    middle = won + Z_95**2 / 2
    spread = Z_95 * math.sqrt(won * (games - won) / games + Z_95**2 / 4)
    return max(0.0, (middle - spread) / (games + Z_95**2)), min(1.0, (middle + spread) / (games + Z_95**2))
