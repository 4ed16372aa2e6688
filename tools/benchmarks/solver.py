"""The solver beside ms-toollib (Rust), on the same work in the same run.

python tools/benchmarks/solver.py
"""

import itertools
import random
import statistics
import time
from collections.abc import Iterator

import ms_toollib as peer
from report import finish, milliseconds, percentile, report

from minesweeper import Board, Mode, Outcome, Position, analyse, best_move, lay_mines
from minesweeper.core.grid import neighbours
from minesweeper.core.metrics import measure
from minesweeper.core.setup import NAMED_BOARDS, PRESET_SIDES, Level, Setup
from minesweeper.solver.guess import bot
from minesweeper.solver.review.advice import advise

PRESETS = [(side, side, level.mines(side, side)) for side in PRESET_SIDES for level in Level]
PEER_TRIES = 1_000_000


def compare(name: str, pairs: list[tuple[float, float]], limit: float, share: float = 0.5) -> None:
    ours, theirs = (percentile(times, share) for times in zip(*pairs, strict=True))
    report(name, ours / theirs, "x", limit, f"{ours:.2f} / {theirs:.2f} ms")


def no_guess_speed() -> None:
    for width, height, mines, runs in [
        (9, 9, 24, 600),
        (11, 11, 36, 300),
        (30, 16, 99, 300),
        (30, 16, 170, 100),
        (100, 100, 2000, 9),
    ]:
        x, y = width // 2, height // 2
        method, extra = (
            (peer.laymine_solvable, [PEER_TRIES]) if mines < 100 else (peer.laymine_solvable_adjust, [])
        )
        pairs = [
            (
                milliseconds(lay_mines, width, height, mines, start=(x, y), seed=seed),
                milliseconds(method, height, width, mines, y, x, *extra),
            )
            for seed in range(runs)
        ]
        compare(f"No-guess {width}x{height}/{mines}, median", pairs, 0.5)


def richness() -> None:
    for width, height, mines in [*PRESETS, *NAMED_BOARDS.values()]:
        x, y = width // 2, height // 2
        runs = 400 if mines in (36, 99) else 2500
        layouts = (lay_mines(width, height, mines, start=(x, y), seed=seed) for seed in range(runs))
        ours = statistics.mean(measure(Board.from_mines(width, height, layout)).bbbv for layout in layouts)
        theirs = statistics.mean(
            peer.cal_bbbv(peer.laymine_solvable(height, width, mines, y, x, PEER_TRIES)[0])
            for _ in range(runs)
        )
        gap = abs(ours / theirs - 1) * 100
        report(f"Mean 3BV {width}x{height}/{mines}, difference", gap, "%", 5, f"{ours:.1f} / {theirs:.1f}")


def first_click() -> None:
    def click(width: int, height: int, mines: int, start: tuple[int, int], seed: int) -> None:
        Board.from_mines(width, height, lay_mines(width, height, mines, start=start, seed=seed)).open(*start)

    slowest = [
        (percentile([milliseconds(click, *board, start, seed) for seed in range(200)], 0.95), board, start)
        for board in PRESETS
        for start in [(0, 0), (1, 0), (1, 1), (board[0] // 2, 0), (board[0] // 2, board[1] // 2)]
    ]
    worst, board, start = max(slowest)
    report("First click, slowest preset and cell, 95th percentile", worst, "ms", 100, f"{board} from {start}")


def mid_game(width: int, height: int, mines: int) -> Iterator[Position]:
    """Positions from the bot's games: after each round of safe moves, while 20% to 80% is open."""
    for seed in range(10**6):
        board = bot.deal(Setup(width, height, mines, Mode.OPENING), seed)
        while board.outcome is Outcome.PLAYING and board.safe_left > 0.2 * (width * height - mines):
            position = board.position()
            if board.safe_left < 0.8 * (width * height - mines):
                yield position
            rows = analyse(position).probability
            safe = [(x, y) for y, row in enumerate(rows) for x, chance in enumerate(row) if chance == 0]
            for cell in safe or [best_move(position)]:
                board.open(*cell)


def lattice(width: int, height: int, mines: int, seed: int) -> Position:
    """Every cell with an odd column and an odd row is open."""
    cells = [(x, y) for y in range(height) for x in range(width)]
    layout = set(random.Random(seed).sample([(x, y) for x, y in cells if not x & y & 1], mines))
    shown = [
        str(len(layout.intersection(neighbours(x, y, width, height)))) if x & y & 1 else "H" for x, y in cells
    ]
    rows = ["".join(shown[y * width : (y + 1) * width]) for y in range(height)]
    return Position.parse("\n".join([f"{width}x{height}x{mines}", *rows]))


def both_odds(position: Position) -> tuple[float, float]:
    view = [[int(seen) if seen.isdigit() else 10 for seen in row] for row in str(position).split()[1:]]
    return milliseconds(analyse, position), milliseconds(
        peer.cal_probability_onboard, view, position.mine_count
    )


def probabilities() -> None:
    pairs = [both_odds(position) for position, _ in zip(mid_game(30, 16, 99), range(2000), strict=False)]
    compare("Odds, mid-game 30x16/99, median", pairs, 0.35)
    compare("Odds, mid-game 30x16/99, 99th percentile", pairs, 0.3, 0.99)
    compare(
        "Odds, 11x11/36 lattice, median", [both_odds(lattice(11, 11, 36, seed)) for seed in range(7)], 0.1
    )
    times, exact = [], 0
    for seed in range(20):
        began = time.perf_counter()
        exact += analyse(lattice(30, 16, 99, seed)).exact
        times.append(time.perf_counter() - began)
    report(
        "Odds, 30x16/99 lattice, slowest",
        max(times),
        "s",
        3,
        f"median {percentile(times, 0.5):.2f}, {exact} of 20 exact",
    )
    report(
        "Odds, 255x255 lattice (estimated)", milliseconds(analyse, lattice(255, 255, 13000, 1)) / 1000, "s", 5
    )


def guessing() -> None:
    times = []
    for seed in range(600):
        board = bot.deal(Setup(30, 16, 99, Mode.CLASSIC), seed)
        times += [milliseconds(best_move, board.position()) for _guess in bot.guesses(board)]
    note = f"median {percentile(times, 0.5):.1f} of {len(times)}"
    report("One guess on 30x16/99, 99th percentile", percentile(times, 0.99), "ms", 250, note)


def hints() -> None:
    """Every hint of games that are played by hints alone, in all three modes."""
    for name, boards, games in [("presets", PRESETS, 20), ("30x16/99", [(30, 16, 99)], 10)]:
        times = []
        for size, mode, seed in itertools.product(boards, Mode, range(games)):
            board = bot.deal(Setup(*size, mode), seed)
            while board.outcome is Outcome.PLAYING:
                began = time.perf_counter()
                advice = advise(board.position())
                times.append((time.perf_counter() - began) * 1000)
                for cell in advice.argument.safe if advice.argument else [advice.guess.cell]:
                    board.open(*cell)
        note = f"median {percentile(times, 0.5):.1f}, slowest {max(times):.0f} of {len(times)}"
        report(f"Hint, {name}, 99th percentile", percentile(times, 0.99), "ms", 50, note)


def growth() -> None:
    for width, height in [(30, 16), (50, 50), (100, 100), (255, 255)]:
        cells, start = width * height, (width // 2, height // 2)
        times = [
            milliseconds(lay_mines, width, height, cells // 4, start=start, seed=seed) for seed in range(7)
        ]
        report(f"No-guess {width}x{height} at 25%, median", percentile(times, 0.5), "ms")
        positions = zip(mid_game(width, height, cells // 5), range(15), strict=False)
        times = [milliseconds(analyse, position) for position, _ in positions]
        report(f"Odds, mid-game {width}x{height} at 20%, median", percentile(times, 0.5), "ms")


if __name__ == "__main__":
    for part in (no_guess_speed, probabilities, first_click, guessing, hints, richness, growth):
        part()
    finish()
