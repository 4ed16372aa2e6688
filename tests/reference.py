"""Slow, plain models of the rules, written apart from the product so that tests can compare the two."""

from hypothesis import strategies as st


def around(cell, width, height):
    x, y = cell
    return {
        (x + dx, y + dy)
        for dx in (-1, 0, 1)
        for dy in (-1, 0, 1)
        if (dx or dy) and 0 <= x + dx < width and 0 <= y + dy < height
    }


def all_cells(width, height):
    return [(x, y) for y in range(height) for x in range(width)]


def flood(start, width, height, mines, blocked=frozenset()):
    reached, todo = set(), [start]
    while todo:
        cell = todo.pop()
        if cell not in reached and cell not in blocked:
            reached.add(cell)
            if cell not in mines and not around(cell, width, height) & mines:
                todo.extend(around(cell, width, height))
    return reached


def fewest_clicks(width, height, mines):
    """3BV, by clicking every zero and then whatever is left."""
    safe = [cell for cell in all_cells(width, height) if cell not in mines]
    opened, clicks = set(), 0
    for cell in sorted(safe, key=lambda cell: len(around(cell, width, height) & mines)):
        if cell not in opened:
            opened |= flood(cell, width, height, mines)
            clicks += 1
    return clicks


class FakeClock:
    def __init__(self):
        self.now = 100.0

    def __call__(self):
        return self.now


@st.composite
def layouts(draw, largest=9):
    width, height = draw(st.integers(1, largest)), draw(st.integers(1, largest))
    cells = all_cells(width, height)
    return width, height, frozenset(draw(st.sets(st.sampled_from(cells), max_size=len(cells) // 3)))
