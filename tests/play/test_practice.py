from functools import partial

import pytest

from minesweeper.core.moves import Action, Move
from minesweeper.play.practice.puzzle import Response
from minesweeper.play.practice.sitting import DueSitting, Unit
from minesweeper.storage import history
from minesweeper.storage.training import Source
from minesweeper.training.progress import read_progress
from minesweeper.training.techniques import Technique
from tests.reference import read_position
from tests.storage.sample import rows

DAY = 24 * 60 * 60
WALL = (5, 3, {(0, 0), (3, 0)})


def progress(player):
    player.table.store.flush()
    return player.table.store.read(partial(read_progress, end_of_today=player.table.end_of_today()))


def deal(player, sitting):
    sitting.advance(lambda: None)
    player.settle()
    sitting.puzzle.stopwatch.start()
    return sitting.puzzle


def answer(player, sitting, right=True):
    puzzle = deal(player, sitting)
    player.clock.now += 4
    position, safe, mines = puzzle.drill
    flagged = {(x, y) for x, y in mines if str(position).split()[1 + y][x] == "F"}
    puzzle.play(Move(Action.OPEN, min(safe if right else set(read_position(position)[1]) - safe - flagged)))
    player.settle()
    return puzzle


def learn(player, technique):
    unit = Unit(player.table, technique)
    deal(player, unit)
    while not unit.is_over:
        answer(player, unit)


def practise(player, right=True):
    sitting = DueSitting(player.table, progress(player).due)
    while not sitting.is_over:
        answer(player, sitting, right)
    return sitting.tally.tries


def test_a_unit_takes_three_right_in_a_row_and_touches_no_game(player):
    player.start(*WALL)
    player.open((0, 2))
    unit = Unit(player.table, Technique.ONE_ONE)
    deal(player, unit)
    for right in (True, True, False, True, True, True):
        assert not unit.is_over
        puzzle = answer(player, unit, right)
        assert (puzzle.response is Response.WRONG, puzzle.coach.answer is not None) == (not right, not right)
    skill = progress(player).skills[Technique.ONE_ONE]
    assert (unit.is_over, skill.learnt, *skill.totals[Source.DRILL]) == (
        True,
        True,
        5,
        6,
        24_000,
    )
    assert (player.table.store.read(history.in_progress).moves, player.game.attempt.assisted) == (1, False)
    assert player.table.store.read(history.past_games) == []


@pytest.mark.parametrize(("right", "fewest", "most"), [(True, 3, 6), (False, 100, 120)])
def test_over_four_months_what_is_known_comes_back_rarely_and_what_is_not_daily(player, right, fewest, most):
    learn(player, Technique.ONE_NUMBER)
    days = []
    for day in range(120):
        days += [day] * practise(player, right)
        player.calendar.now += DAY
    gaps = [later - earlier for earlier, later in zip([0, *days], days, strict=False)]
    assert fewest <= len(days) <= most
    assert min(gaps) >= 1
    assert gaps == sorted(gaps) or not right


def test_a_mistake_is_due_the_next_day_and_goes_once_it_is_learnt(player):
    player.start(*WALL)
    player.open((0, 2), (0, 0))
    assert progress(player).due == []
    player.calendar.now += DAY
    (card,) = progress(player).due
    assert card.technique == "1-1"
    times = 0
    for _month in range(24):
        times += practise(player)
        player.calendar.now += 30 * DAY
    assert 1 < times < 6


def test_a_sitting_ends_after_five_minutes(player):
    for technique in list(Technique)[:3]:
        learn(player, technique)
    player.calendar.now += 10 * DAY
    sitting = DueSitting(player.table, progress(player).due)
    player.clock.now += 600  # on the page that offers it
    answer(player, sitting)
    assert not sitting.is_over
    player.clock.now += 300
    assert sitting.is_over


def test_a_win_with_hints_still_shows_what_came_up(player):
    player.start(3, 3, {(1, 2)})
    player.open((0, 0))
    player.game.coach.next_hint()
    player.win()
    found = progress(player)
    assert (found.weakest, found.skills[Technique.ONE_ONE].totals[Source.HELPED].tries) == (
        Technique.ONE_NUMBER,
        1,
    )
    assert not any(skill.totals[Source.GAME].tries for skill in found.skills.values())


@pytest.mark.parametrize(
    ("change", "answered", "notice"),
    [
        ("memory = replace(memory, 'stability', 'stabilitx')", 3, "starts afresh"),
        ("memory = replace(memory, '{', '[')", 3, "starts afresh"),
        ("memory = CAST(x'ff' AS TEXT) || memory", 3, "damaged, and has been rebuilt"),
        ("technique = 'one-numbex'", 2, "has been dropped"),
        ("position = '2x1x1' || char(10) || '2H'", 2, "has been dropped"),
    ],
)
def test_a_garbled_card_affects_no_other_and_is_told_once(player, data_dir, change, answered, notice):
    for technique in list(Technique)[:3]:
        learn(player, technique)
    player.table.store.flush()
    rows(data_dir / "minesweeper.db", f"UPDATE cards SET {change} WHERE technique = 'one-number'")
    for _time in range(2):
        player.calendar.now += 400 * DAY
        assert practise(player) == answered
    assert [notice in warning for warning in player.table.warnings] == [True]
