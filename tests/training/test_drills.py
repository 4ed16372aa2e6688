import random

import pytest

from minesweeper import Depth, Position, explain, lay_mines
from minesweeper.core.grid import Layout
from minesweeper.core.moves import Action, Move
from minesweeper.core.replay import Replay
from minesweeper.solver.review.verdicts import review_game
from minesweeper.training.drills import new_drill, turned
from minesweeper.training.mistakes import study_game
from minesweeper.training.techniques import Technique, pair_techniques, picture_of
from tests.reference import around, read_position, safe_cells_by_kind, satisfiable

KINDS = {"one-number": "one", "three-numbers": "more", "total": "total"}


def easiest(position):
    return next(kind for kind, safe in safe_cells_by_kind(position).items() if safe)


@pytest.mark.parametrize("technique", Technique)
def test_a_drill_needs_its_technique_and_accepts_exactly_the_certain_cells(technique):
    positions = set()
    for seed in range(8):
        position, safe, mines = new_drill(technique, random.Random(seed))
        positions.add(position)
        numbers, covered = read_position(position)
        rules = [
            (around(cell, position.width, position.height).intersection(covered), n)
            for cell, n in numbers.items()
        ]
        rules.append((set(covered), position.mine_count))
        assert easiest(position) == KINDS.get(technique.value, "two")
        assert safe == safe_cells_by_kind(position)["total"]
        assert mines == {cell for cell in covered if not satisfiable([*rules, ({cell}, 0)])}
        rows = str(position).split()[1:]
        assert {(x, y) for x, y in covered if rows[y][x] == "F"} <= mines
        if technique.value[0] == "1":
            lines = " ".join([*rows, *map("".join, zip(*rows, strict=True))])
            assert technique.value.replace("-", "") in lines + " " + lines[::-1]
        if technique is Technique.TOTAL:
            assert str(position).count("F") < position.mine_count
    assert len(positions) >= 6


@pytest.mark.parametrize("technique", Technique)
def test_each_picture_shows_its_own_technique(technique):
    position = picture_of(technique)
    assert easiest(position) == KINDS.get(technique.value, "two")
    assert technique.kind.value != "two" or technique in pair_techniques(position)


def test_a_position_can_be_turned_in_eight_ways():
    ways = {str(turned(Position.parse("3x2x1\n1HH\nHHF"), way)) for way in range(8)}
    assert (len(ways), "2x3x1\nFH\nHH\nH1\n" in ways) == (8, True)


def test_a_mistake_is_cut_down_and_still_needs_the_same_kind():
    smaller = 0
    for seed in range(12):
        mines = lay_mines(16, 16, 40, start=(8, 8), depth=Depth.TRICKY, seed=seed)
        attempt = Replay.on(Layout(16, 16, mines)).attempt()
        attempt.apply(Move(Action.OPEN, (8, 8)))
        while (steps := explain(attempt.board.position()).steps) and all(
            step.kind == "one" for step in steps
        ):
            attempt.apply(Move(Action.OPEN, min(steps[-1].safe)))
        attempt.apply(Move(Action.OPEN, min(mines)))
        findings = study_game(Replay.of(attempt), review_game(Replay.of(attempt)))
        ((technique, position),) = findings.mistakes
        assert (findings.tallies[technique].right, findings.tallies[technique].tries) == (0, 1)
        assert {step.kind for step in explain(position).steps} - {"one"} == {"two"}
        smaller += position.width * position.height < 128
    assert smaller >= 9
