import random

import pytest

from minesweeper import Board, Depth, Outcome, Position, explain, lay_mines
from minesweeper.core.grid import Layout
from minesweeper.core.moves import Action, Move
from minesweeper.core.replay import Replay
from minesweeper.solver.proof.telling.pages import Mark
from minesweeper.solver.review.verdicts import review_game
from minesweeper.training.drills import Drill, board_needing, new_drill, turned
from minesweeper.training.ideas import IDEAS
from minesweeper.training.mistakes import study_game
from minesweeper.training.techniques import Technique, pair_techniques
from tests.reference import around, read_position, safe_cells_by_kind, satisfiable

KINDS = {"mines": "one", "one-number": "one", "three-numbers": "more", "total": "total"}


def easiest(position):
    return next(kind for kind, safe in safe_cells_by_kind(position).items() if safe)


@pytest.mark.parametrize("technique", Technique)
def test_a_drill_needs_its_technique_and_accepts_exactly_the_certain_cells(technique):
    positions = set()
    for seed in range(8):
        position, safe, mines, _goal = new_drill(technique, random.Random(seed))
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
        if technique is Technique.MINES:
            assert mines and "F" not in str(position)
        if technique is Technique.TOTAL:
            assert str(position).count("F") < position.mine_count
    assert len(positions) >= 6


@pytest.mark.parametrize("technique", Technique)
def test_the_marks_of_each_idea_follow_from_its_lettered_numbers_and_no_fewer(technique):
    position, page = IDEAS[technique].position(), IDEAS[technique].page()
    numbers, covered = read_position(position)
    flags = [({cell}, 1) for cell in covered if position.state_at(*cell) == 2]
    rules = [
        (around(outline.number, 8, 6).intersection(covered), numbers[outline.number])
        for outline in page.outlines
    ]
    rules += [(set(covered), position.mine_count)] * (technique is Technique.TOTAL)
    claims = [
        ({cell}, int(mark is Mark.SAFE)) for cell, mark in page.marks.items() if mark is not Mark.DOTTED
    ]

    def all_follow(rules):
        return not any(satisfiable([*flags, *rules, opposite]) for opposite in claims)

    assert (position.width, position.height, all_follow(rules)) == (8, 6, True)
    assert not any(all_follow(rules[:spared] + rules[spared + 1 :]) for spared in range(len(rules)))
    if technique.value[0] == "1":
        assert "-".join(str(need) for _cells, need in rules) == technique.value


@pytest.mark.parametrize("technique", Technique)
def test_the_whole_board_of_a_unit_needs_its_technique_and_nothing_harder(technique):
    for seed in range(2):
        puzzle, kinds, met = board_needing(technique, random.Random(seed)), set(), set()
        board = Board.from_mines(*puzzle.layout)
        cells = puzzle.givens
        while [board.open(*cell) for cell in cells] and board.outcome is Outcome.PLAYING:
            kind = easiest(board.position())
            kinds.add(kind)
            met.add(frozenset(pair_techniques(board.position()) if kind == "two" else ()))
            cells = safe_cells_by_kind(board.position())[kind]
        assert max(kinds, key=["one", "two", "more", "total"].index) == KINDS.get(technique.value, "two")
        assert technique.value in KINDS or {technique} in met


def test_drills_of_a_pattern_seldom_repeat():
    rng = random.Random(0)
    assert len({new_drill(Technique.ONE_TWO_ONE, rng, flagged=True).position for _drill in range(100)}) >= 95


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
        assert Drill.of(position).can_go_wrong
        smaller += position.width * position.height < 128
    assert smaller >= 9
