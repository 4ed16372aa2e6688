"""Where the cells of a board lie in a picture."""

from typing import NamedTuple

MOST_SIDE = 100  # cells


class Grid(NamedTuple):
    """In pixels and their fractions."""

    left: float
    top: float
    cell_width: float
    cell_height: float
    columns: int
    rows: int

    @classmethod
    def filling(cls, box: tuple[float, float, float, float], columns: int, rows: int) -> "Grid":
        left, top, right, bottom = box
        return cls(left, top, (right - left) / columns, (bottom - top) / rows, columns, rows)

    @property
    def box(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        return self.left, self.top, *self.corner(self.columns, self.rows)

    @property
    def size(self) -> tuple[int, int]:
        return self.columns, self.rows

    def corner(self, x: float, y: float) -> tuple[float, float]:
        return self.left + x * self.cell_width, self.top + y * self.cell_height

    def shifted(self, x: float, y: float) -> "Grid":
        """By so many cells."""
        left, top = self.corner(x, y)
        return self._replace(left=left, top=top)

    def part(self, columns: range, rows: range) -> "Grid":
        """It may reach beyond this grid."""
        return Grid(*self.corner(columns.start, rows.start), *self[2:4], len(columns), len(rows))

    def spread_over(self, box: tuple[float, float, float, float]) -> "Grid":
        """The same lattice, over another part of the picture."""
        left, right = (int((x - self.left) / self.cell_width) for x in box[::2])
        top, bottom = (int((y - self.top) / self.cell_height) for y in box[1::2])
        return self.part(range(left, right), range(top, bottom))

    def with_margin(self, cells: int) -> "Grid":
        return self.part(range(-cells, self.columns + cells), range(-cells, self.rows + cells))

    def overlaps(self, other: "Grid") -> bool:
        ends = zip(self.box[:2], self.box[2:], other.box[:2], other.box[2:], strict=True)
        return all(start < other_end and other_start < end for start, end, other_start, other_end in ends)

    def holds(self, x: float, y: float) -> bool:
        left, top, right, bottom = self.box
        return left <= x <= right and top <= y <= bottom
