import random
from collections import Counter
from datetime import date, timedelta

import pytest

from minesweeper import Board, Depth, Mode, Outcome, explain, lay_mines
from minesweeper.core.grid import Layout
from minesweeper.solver.generate.daily import daily_board
from minesweeper.solver.generate.turns import count_turns
from tests.reference import around, read_position, satisfiable
from tests.solver.generate.test_released_layouts import checksum


def turn(position, mines):
    """The easiest kind and its safe cells, from what a player sees. It adds the mines that it proves."""
    numbers, covered = read_position(position)
    covered = set(covered)

    def clues():
        near = {cell: around(cell, position.width, position.height) & covered for cell in numbers}
        return {
            (frozenset(cells - mines), numbers[cell] - len(cells & mines))
            for cell, cells in near.items()
            if cells - mines
        }

    for kind in ("one", "two"):
        while True:
            left, nothing = clues(), (frozenset(), 0)
            pairs = [pair for clue in left for pair in ((clue, nothing), (nothing, clue))]
            pairs += [(a, b) for a in left for b in left if kind == "two" and a[0] & b[0]]
            found = [(a - b, b - a) for (a, m), (b, n) in pairs if m - n == len(a - b)]
            new, safe = (set().union(*(pair[side] for pair in found)) for side in (0, 1))
            mines |= new
            if safe:
                return kind, safe
            if not new:
                break
    for kind in ("more", "total"):
        rules, cells = list(clues()), covered - mines
        if kind == "total":
            rules.append((frozenset(cells), position.mine_count - len(mines)))
        else:
            cells = set().union(*(cells for cells, _ in rules))
        safe = {cell for cell in cells if not satisfiable([*rules, (frozenset([cell]), 1)])}
        mines |= {cell for cell in cells if not satisfiable([*rules, (frozenset([cell]), 0)])}
        if safe:
            return kind, safe
    return "guess", set()


def turns_of(layout, start):
    """The kind of each turn, with the position before it."""
    board, mines, turns = Board.from_mines(*layout), set(), []
    board.open(*start)
    while board.outcome is Outcome.PLAYING and not (turns and turns[-1][0] == "guess"):
        kind, safe = turn(position := board.position(), mines)
        turns.append((kind, position))
        for cell in safe:
            board.open(*cell)
    return turns


def test_turns_match_a_plain_model_on_random_boards():
    seen = set()
    for seed in range(300):
        mines = lay_mines(5, 4, 3 + seed % 4, start=(0, 0), mode=Mode.OPENING, seed=seed)
        expected = Counter(kind for kind, _ in turns_of((5, 4, mines), (0, 0)))
        seen |= set(expected)
        counts, needs_guess = count_turns(Layout(5, 4, mines), (0, 0))
        assert (
            Counter({kind.value: count for kind, count in counts.items()} | {"guess": needs_guess})
            == expected
        )
    assert seen == {"one", "two", "more", "total", "guess"}


@pytest.mark.parametrize("depth", [Depth.GENTLE, Depth.TRICKY, Depth.DEEP])
@pytest.mark.parametrize(
    ("board", "two_turns", "more_turns"),
    [((6, 6, 7), 3, 1), ((9, 9, 16), 6, 2), ((11, 11, 36), 12, 3), ((30, 16, 99), 20, 3)],
)
def test_each_depth_keeps_its_promise(board, two_turns, more_turns, depth):
    width, height, count = board
    for seed in range(3 if width < 11 else 1):
        start = random.Random(seed).choice([(0, 0), (width // 2, height // 2), (width - 1, 2)])
        mines = lay_mines(*board, start=start, depth=depth, seed=seed)
        assert (len(mines), mines & (around(start, width, height) | {start})) == (count, set())
        turns = turns_of((width, height, mines), start)
        kinds = Counter(kind for kind, _ in turns)
        assert set(kinds) <= {Depth.GENTLE: {"one"}, Depth.TRICKY: {"one", "two"}}.get(
            depth, {"one", "two", "more", "total"}
        )
        assert kinds["two"] >= two_turns or depth is not Depth.TRICKY
        assert kinds["more"] >= more_turns or depth is not Depth.DEEP
        hard = [position for kind, position in turns if kind in ("more", "total")]
        assert not any(step.supposes for position in hard for step in explain(position).steps)


@pytest.mark.parametrize(
    ("board", "options", "cause"),
    [
        ((6, 6, 3), {"depth": Depth.DEEP}, "Deep boards need more mines"),
        ((51, 50, 300), {"depth": Depth.GENTLE}, "at most 2500 cells"),
        ((20, 2, 5), {"depth": Depth.TRICKY}, "at least 3 cells each way"),
        ((4, 4, 12), {"depth": Depth.TRICKY}, "Found no Tricky board"),
        ((4, 4, 11), {"depth": Depth.DEEP}, "Found no Deep board"),
        ((9, 9, 10), {"depth": Depth.DEEP, "mode": Mode.CLASSIC}, "needs the mode no-guess"),
        ((9, 9, 10), {"depth": "deep"}, "must be a Depth"),
    ],
)
def test_a_depth_that_cannot_be_had_is_an_error_and_never_another_board(board, options, cause):
    with pytest.raises(ValueError, match=cause):
        lay_mines(*board, start=(0, 0), seed=1, **options)


def test_the_daily_boards_never_change():
    """Players compare results across machines and releases. Never update these values."""
    days = [date(2026, 12, 21) + timedelta(days) for days in (*range(7), 400, 3000)]
    assert [(board.start, checksum(board.mines)) for board in map(daily_board, days)] == [
        ((3, 4), 404475148),
        ((1, 6), 4130776715),
        ((1, 5), 157069909),
        ((4, 4), 3636340407),
        ((1, 7), 229721335),
        ((1, 5), 1531593710),
        ((4, 1), 4262278839),
        ((4, 3), 765726554),
        ((9, 6), 892741115),
    ]
    assert [daily_board(day).setup.name() for day in (days[0], days[6])] == [
        "6 × 6 · Normal · Gentle",
        "11 × 11 · Hard · Deep",
    ]
