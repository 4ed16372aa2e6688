import random

import pytest

from minesweeper import Board, Mode, Outcome, Position, analyse, explain, lay_mines
from minesweeper.core.setup import PRESET_SIDES, Level
from minesweeper.solver.review.advice import advise
from minesweeper.text.wording import percent
from tests.reference import around, fitting_layouts, read_position, satisfiable, scattered_position


def follows(position, step, earlier, clues, uses_total):
    """Whether all that a step claims follows from these clues and earlier steps, with flags ignored."""
    numbers, covered = read_position(position)
    covered = frozenset(covered)
    rules = [(covered & around(clue, position.width, position.height), numbers[clue]) for clue in clues]
    rules += [(frozenset([mine]), 1) for other in earlier for mine in other.mines]
    if uses_total:
        rules.append((covered, position.mine_count))
    denials = [(cell, 1) for cell in step.safe] + [(cell, 0) for cell in step.mines]
    return not any(satisfiable([*rules, (frozenset([cell]), value)]) for cell, value in denials)


def is_sound(position, steps):
    return all(
        follows(position, step, steps[:index], step.clues, step.uses_total)
        for index, step in enumerate(steps)
    )


def check(position, steps):
    assert steps[-1].safe
    assert is_sound(position, steps), position
    for index, step in enumerate(steps):
        assert step.text.strip()
        for spare in step.clues:
            assert not follows(position, step, steps[:index], set(step.clues) - {spare}, step.uses_total), (
                position
            )
        if step.uses_total:
            assert not follows(position, step, steps[:index], step.clues, False), position
        if step is not steps[-1]:
            assert not is_sound(position, steps[:index] + steps[index + 1 :]), position


def test_there_is_a_minimal_proof_exactly_when_a_cell_is_safe():
    kinds = set()
    for seed in range(700):
        rng = random.Random(seed)
        position = scattered_position(
            rng, 5, 4, rng.randint(3, 6), rng.uniform(0.2, 0.6), flags=rng.randrange(4)
        )
        steps, layouts = explain(position).steps, fitting_layouts(position)
        assert bool(steps) == bool(set(read_position(position)[1]).difference(*layouts)), position
        if steps:
            check(position, steps)
            kinds.add("total" if steps[-1].uses_total else min(len(steps[-1].clues), 3))
    assert kinds == {1, 2, 3, "total"}


def test_proofs_are_minimal_in_real_games_with_careless_flags():
    long_ones = 0
    for seed in range(25):
        rng = random.Random(seed)
        board = Board.from_mines(9, 9, lay_mines(9, 9, 22, start=(4, 4), mode=Mode.OPENING, seed=seed))
        board.open(4, 4)
        while board.outcome is Outcome.PLAYING:
            board.toggle_flag(rng.randrange(9), rng.randrange(9))
            position = board.position()
            steps = explain(position).steps
            odds = analyse(position).probability
            assert bool(steps) == any(0 in row for row in odds)
            if steps and not steps[-1].uses_total:
                check(position, steps)
                long_ones += len(steps) > 2
            hidden = sorted(set(read_position(position)[1]) - board.layout.mines)
            for x, y in steps[-1].safe if steps else [rng.choice(hidden)]:
                if board.open_status[y][x] == 2:
                    board.toggle_flag(x, y)
                board.open(x, y)
    assert long_ones > 20


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("side", PRESET_SIDES)
def test_hints_alone_clear_no_guess_boards(side, level):
    for seed in range(4):
        board = Board.from_mines(
            side, side, lay_mines(side, side, level.mines(side, side), start=(seed, 1), seed=seed)
        )
        board.open(seed, 1)
        while board.outcome is Outcome.PLAYING:
            for cell in explain(board.position()).steps[-1].safe:
                board.open(*cell)
        assert board.outcome is Outcome.WON


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("5x2x2 HHHHH 11111", "1-1 pattern"),
        ("10x2x6 HHHHHHHHHH 1222112221", "1-2 pattern"),
        ("7x2x2 HHHHHHH H11211H", "1-2-1 pattern"),
        ("4x2x1 01HH 01HH", "No mine is left"),
    ],
)
def test_well_known_patterns_are_named(rows, words):
    assert any(words in step.text for step in explain(Position.parse(rows.replace(" ", "\n"))).steps)


def test_among_equals_the_proof_is_near_the_last_move():
    position = Position.parse("9x1x1\nH0HHHHH0H")
    assert [explain(position, near=(x, 0)).steps[0].clues for x in (0, 8)] == [((1, 0),), ((7, 0),)]


def test_steps_for_right_flags_fold_and_a_wrong_flag_is_found():
    advice = advise(Position.parse("4x1x1\n1F1F"))
    assert [advice.is_folded(step) for step in advice.steps] == [True, False]
    assert advice.wrong_flags == {(3, 0)}


def test_only_certainty_reads_as_0_or_100_percent():
    assert [percent(chance) for chance in (0, 0.004, 0.5, 0.996, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
