import random

import pytest

from minesweeper import Position, analyse
from minesweeper.solver.counting import analysis, ordering, tally
from tests.reference import all_cells, around, fitting_layouts, read_position, scattered_position


def small_position(seed):
    rng = random.Random(seed)
    width, height = rng.choice([(5, 4), (4, 4), (7, 3), (2, 9), (12, 1), (1, 7)])
    return scattered_position(rng, width, height, rng.randint(0, 6), rng.uniform(0.2, 0.7), flags=2)


def true_odds(position):
    layouts = fitting_layouts(position)
    return {
        cell: sum(cell in mines for mines in layouts) / len(layouts) for cell in read_position(position)[1]
    }


@pytest.mark.parametrize("most_states", [0, 3, 200])  # the sweep, both ways of counting, the tally
@pytest.mark.parametrize("many_clues", [0, 64])
def test_odds_match_brute_force(monkeypatch, many_clues, most_states):
    monkeypatch.setattr(tally, "MOST_STATES", most_states)
    monkeypatch.setattr(analysis, "MANY_CLUES", many_clues)
    for seed in range(300):
        position = small_position(seed)
        result, expected = analyse(position), true_odds(position)
        assert result.exact
        for x, y in all_cells(position.width, position.height):
            assert result.probability[y][x] == pytest.approx(expected.get((x, y)), abs=1e-12), position


def test_carrying_proved_mines_over_changes_no_odds():
    carried = 0
    for seed in range(200):
        position = small_position(seed)
        afresh, expected = analysis.Deductions(position), true_odds(position)
        mines = afresh.proved_mines
        assert set(afresh.grid.cells(mines)) == {cell for cell, chance in expected.items() if chance == 1}
        assert analysis.Deductions(position, proved_mines=mines).analysis() == afresh.analysis()
        carried += mines != afresh.mines
    assert carried > 10


def test_the_sweep_order_does_not_change_the_odds(monkeypatch):
    position = scattered_position(random.Random(5), 16, 16, 60, 0.3)
    monkeypatch.setattr(ordering, "CHEAP_ENOUGH", 0)
    searched = analyse(position)
    monkeypatch.setattr(ordering, "CHEAP_ENOUGH", 10**9)
    assert analyse(position) == searched
    assert sum(chance or 0 for row in searched.probability for chance in row) == pytest.approx(60, abs=1e-9)


def test_a_changed_digit_is_refused_exactly_when_no_layout_fits():
    refused = 0
    for seed in range(300):
        rng, (header, *rows) = random.Random(seed), str(small_position(seed)).split()
        y, x = rng.randrange(len(rows)), rng.randrange(len(rows[0]))
        rows[y] = rows[y][:x] + rng.choice("01234") + rows[y][x + 1 :]
        position = Position.parse("\n".join([header, *rows]))
        if fitting_layouts(position):
            assert analyse(position).exact
        else:
            refused += 1
            with pytest.raises(ValueError, match=r"at \(\d+, \d+\)|total"):
                analyse(position)
    assert refused > 100


@pytest.mark.parametrize(
    ("text", "cause"),
    [("3x2x2\n4HH\nHHH", r"The 4 at \(0, 0\)"), ("5x1x3\nH1H1H", "total of 3"), ("2x1x0\n1H", "total of 0")],
)
def test_a_contradiction_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        analyse(Position.parse(text))


def test_over_budget_odds_are_marked_and_never_falsely_certain(monkeypatch):
    monkeypatch.setattr(analysis, "BUDGET", 6)
    monkeypatch.setattr(analysis, "WINDOW_PASSES", ((1, 300),))
    estimated = 0
    for seed in range(200):
        position = small_position(seed)
        result = analyse(position)
        estimated += not result.exact
        for (x, y), chance in true_odds(position).items():
            assert 0 < result.probability[y][x] < 1 or result.probability[y][x] == chance
    assert estimated > 20


def lattice(patch):
    """A 30×30 lattice of 3s, far too wide to count, with other numbers in one corner."""
    rows = [["3" if x & y & 1 else "H" for x in range(30)] for y in range(30)]
    for index, number in enumerate(patch):
        rows[1 + index // 3 * 2][1 + index % 3 * 2] = number
    return Position.parse("\n".join(["30x30x260", *map("".join, rows)]))


def test_a_local_contradiction_is_found_in_a_position_that_is_too_wide(monkeypatch):
    monkeypatch.setattr(analysis, "BUDGET", 40_000)
    monkeypatch.setattr(analysis, "WINDOW_PASSES", ((4, 10_000),))
    assert not analyse(lattice("")).exact
    with pytest.raises(ValueError, match="cannot be satisfied"):
        analyse(lattice("225152774"))


def test_a_safe_cell_is_found_in_the_crowded_far_corner_of_a_position_that_is_too_wide(monkeypatch):
    monkeypatch.setattr(analysis, "BUDGET", 10_000)
    monkeypatch.setattr(analysis, "MANY_CLUES", 10**6)
    monkeypatch.setattr(analysis, "WINDOW_PASSES", ((4, 10_000),))
    shown = {(x, y) for x, y in all_cells(30, 30) if (x & y & 1) or (y >= 28 and x > 22)}
    # The 4 at (25, 25) needs both cells of its own, and so fills the 1s on either side.
    free = [
        (x, y) for x, y in all_cells(30, 30) if (x, y) not in shown and not (22 <= x <= 28 and 24 <= y <= 26)
    ]
    mines = {*random.Random(1).sample(free, 260), (24, 24), (25, 24), (26, 24), (25, 26)}
    seen = {cell: str(len(around(cell, 30, 30) & mines)) for cell in shown}
    rows = ["".join(seen.get((x, y), "H") for x in range(30)) for y in range(30)]
    result = analyse(Position.parse("\n".join(["30x30x264", *rows])))
    assert (result.exact, result.probability[25][22], result.probability[24][25]) == (False, 0, 1)


def test_thousands_of_small_components_stay_exact_when_the_total_is_tight():
    rows = ["H1H1HHHH" * 25 if y % 4 == 1 else "H" * 200 for y in range(200)]
    result = analyse(Position.parse("\n".join(["200x200x1250", *rows])))
    assert result.exact
    assert result.probability[0][:6] == [0, 0, pytest.approx(1 / 3), 0, 0, 0]
