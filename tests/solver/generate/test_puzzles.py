import hashlib
from collections import Counter

import pytest

from minesweeper import Board, Outcome, explain
from minesweeper.solver.generate.puzzles import numbered_puzzle
from minesweeper.solver.proof.telling.pages import joined
from minesweeper.solver.review.advice import advise
from tests.reference import all_cells, around, satisfiable

SOME = [(grade, number) for grade in range(1, 6) for number in (1, 2, 3)]


def brute_force_turns(puzzle):
    """The kind of each turn. One and two numbers stop at the first pass that finds a safe cell."""
    width, height, mines = puzzle.layout
    opened, known, turns = set(puzzle.givens), set(), []
    near = {cell: around(cell, width, height) for cell in all_cells(width, height)}

    def one_pass(kind):
        undecided = frozenset(near) - opened - known
        rules = {(undecided & near[cell], len(near[cell] & mines - known)) for cell in opened}
        rules = [rule for rule in rules if rule[0]]
        if kind in ("one", "two"):
            nothing = [(frozenset(), 0)]
            pairs = [(a, b) for a in rules + nothing for b in rules + nothing]
            pairs = [(a, b) for a, b in pairs if not (a[0] and b[0]) or (kind == "two" and a[0] & b[0])]
            return {cell for (a, m), (b, n) in pairs if m - n == len(a - b) for cell in a ^ b}
        rules += [(undecided, len(mines - known))] * (kind == "total")
        touched = {cell for cells, _need in rules for cell in cells}
        return {cell for cell in touched if not satisfiable([(frozenset([cell]), cell not in mines), *rules])}

    def take(kind):
        while found := one_pass(kind):
            known.update(found & mines)
            if found - mines:
                opened.update(found - mines)
                return True
        return False

    while len(opened) + len(mines) < len(near):
        if (
            beside_zeros := {other for cell in opened if not near[cell] & mines for other in near[cell]}
            - opened
        ):
            opened |= beside_zeros
        else:
            turns.append(next(kind for kind in ("one", "two", "more", "total") if take(kind)))
    return turns


def opened_board(puzzle):
    board = Board.from_mines(*puzzle.layout)
    assert {opened for cell in puzzle.givens for opened in board.open(*cell)} == puzzle.givens
    return board


@pytest.mark.parametrize(("grade", "number"), SOME)
def test_a_puzzle_has_its_grade_by_brute_force(grade, number):
    turns = Counter(brute_force_turns(numbered_puzzle(grade, number)))
    hard = turns["more"] + turns["total"]
    demands = [
        set(turns) == {"one"},
        turns["two"] >= 2 and not hard,
        hard == 1,
        hard >= 2 and not (hard >= 3 and turns["more"] and turns["total"]),
        bool(hard >= 3 and turns["more"] and turns["total"]),
    ]
    assert demands == [other == grade for other in range(1, 6)]


@pytest.mark.parametrize(("grade", "number"), SOME)
def test_the_coach_clears_a_puzzle_in_short_counts_and_short_pages(grade, number):
    board = opened_board(numbered_puzzle(grade, number))
    while board.outcome is Outcome.PLAYING:
        steps = explain(board.position()).steps
        assert not any(step.supposes or len(step.clues) > 5 for step in steps)
        pages = joined(advise(board.position()).argument.pages(), 10**6)
        assert max(len(" ".join(page.paragraphs).split()) for page in pages) <= 40
        for cell in steps[-1].safe:
            board.open(*cell)
    assert board.outcome is Outcome.WON


@pytest.mark.parametrize(
    ("grade", "digest"),
    [(1, "dc224badd7e8"), (2, "f80781fe04f0"), (3, "ef6481e763b4"), (4, "7ff472202374"), (5, "82d99d06683e")],
)
def test_puzzles_never_change(grade, digest):
    puzzles = [numbered_puzzle(grade, number) for number in (0, 1, 2, 3, 999_999_999)]
    text = repr([(sorted(puzzle.layout.mines), sorted(puzzle.givens)) for puzzle in puzzles])
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == digest
