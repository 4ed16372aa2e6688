"""How soon a puzzle of each grade is dealt, how varied the puzzles are, and how long the coach's counts get.

python tools/benchmarks/puzzles.py
"""

from collections import Counter

from report import finish, milliseconds, percentile, report

from minesweeper import Board, Outcome, Position, explain
from minesweeper.core.puzzle_names import GRADES
from minesweeper.solver.generate.puzzles import numbered_puzzle
from minesweeper.training.drills import turned

PUZZLES = 100


def shape_of(cells) -> tuple:
    """The same for numbers that stand alike, wherever they are and however they are turned."""

    def moved_to_the_corner(points):
        left, top = (min((point[axis] for point in points), default=0) for axis in (0, 1))
        return tuple(sorted((x - left, y - top) for x, y in points))

    mirrored = [[(x * across, y * down) for x, y in cells] for across in (1, -1) for down in (1, -1)]
    return min(map(moved_to_the_corner, mirrored + [[(y, x) for x, y in way] for way in mirrored]))


def played_by_hints(grade: int, number: int) -> tuple[Position, list]:
    """The puzzle's first position, and all the steps of its hints."""
    puzzle, steps = numbered_puzzle(grade, number), []
    board = Board.from_mines(*puzzle.layout)
    for cell in puzzle.givens:
        board.open(*cell)
    first = board.position()
    while board.outcome is Outcome.PLAYING:
        steps += explain(board.position()).steps
        for cell in steps[-1].safe:
            board.open(*cell)
    return first, steps


def main() -> None:
    for grade in GRADES:
        times, looks, steps = [], set(), []
        for number in range(1, PUZZLES + 1):
            times.append(milliseconds(numbered_puzzle, grade, number))
            first, own_steps = played_by_hints(grade, number)
            looks.add(min(str(turned(first, way)) for way in range(8)))
            steps += dict.fromkeys(step for step in own_steps if step.kind in ("more", "total"))
        report(f"Grade {grade}: dealing, median", percentile(times, 0.5), "ms", 400)
        report(f"Grade {grade}: dealing, 95th percentile", percentile(times, 0.95), "ms", 2000)
        report(f"Grade {grade}: repeated, turned or mirrored", PUZZLES - len(looks), "", 0)
        if grade >= 4:
            shapes = Counter((step.kind, shape_of(step.clues)) for step in steps)
            sizes = dict(sorted(Counter(len(step.clues) for step in steps).items()))
            report(
                f"Grade {grade}: share of the commonest hard shape",
                max(shapes.values()) / len(steps),
                "",
                1 / 3,
            )
            too_hard = sum(step.supposes or len(step.clues) > 5 for step in steps)
            report(f"Grade {grade}: hints beyond five numbers", too_hard, "", 0, f"by numbers: {sizes}")


if __name__ == "__main__":
    main()
    finish()
