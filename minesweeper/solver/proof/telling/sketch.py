"""Building the pages of one step, a paragraph at a time."""

from collections.abc import Iterable, Mapping, Sequence

from minesweeper.solver.clues import Clue
from minesweeper.solver.proof.facts import Facts
from minesweeper.solver.proof.inference import TOTAL, Inference
from minesweeper.solver.proof.telling.pages import Mark, Outline, Page
from minesweeper.text.i18n import _, in_sequence

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def letter(place: int) -> str:
    """A to Z, and then A2, B2 and so on."""
    laps, index = divmod(place, len(LETTERS))
    return LETTERS[index] + (str(laps + 1) if laps else "")


class Sketch:
    """Holds the picture so far. `say` turns it into a page, with the words that explain it."""

    def __init__(
        self, facts: Facts, step: Inference, known: Mapping[int, Mark], places: Mapping[int, int], title: str
    ) -> None:
        """`known` has a mark for each cell that earlier steps decided.

        `places` gives the numbers' letters.
        """
        self.facts, self.step, self.known, self._places, self.title = facts, step, known, places, title
        self.marks = {cell: known[cell] for cell in facts.taken_as_known(step.clues)}
        self.outlined: dict[int, Clue] = {}
        self.pages: list[Page] = []

    @property
    def known_mines(self) -> set[int]:
        return {cell for cell, mark in self.known.items() if mark is Mark.MINE}

    def label(self, clue: Clue) -> str:
        return _("the counter") if clue.cell == TOTAL else letter(self._places[clue.cell])

    def labels(self, clues: Sequence[Clue]) -> list[str]:
        return [self.label(clue) for clue in sorted(clues, key=lambda clue: self._places.get(clue.cell, -1))]

    def shown(self, clue: Clue) -> int:
        """The number as it stands on the board."""
        return self.facts.original(clue).need

    def mark(self, cells: Iterable[int], mark: Mark) -> None:
        self.marks |= dict.fromkeys(cells, mark)

    def outline(self, *clues: Clue) -> None:
        self.outlined |= {clue.cell: clue for clue in clues if clue.cell != TOTAL}

    def say(self, *sentences: str, afresh: bool = False, broken: Clue | None = None) -> None:
        """With `afresh`, the page is never joined to the one before."""
        cell = self.facts.grid.cell
        outlines = tuple(
            Outline(
                cell(number),
                self.label(clue),
                frozenset(map(cell, clue.cells)),
                clue.need,
                self._places[number],
            )
            for number, clue in self.outlined.items()
        )
        self.pages.append(
            Page(
                self.title if self.step.supposes or self._shows_conclusion() else _("Count the mines"),
                (in_sequence(sentences),),
                {cell(index): mark for index, mark in self.marks.items()},
                outlines,
                broken=cell(broken.cell) if broken else None,
                continues=bool(self.pages) and not afresh,
            )
        )

    def _shows_conclusion(self) -> bool:
        return all(self.marks.get(cell) in (Mark.SAFE, Mark.STRIPED) for cell in self.step.decided)
