"""Turning the steps of a proof into pages of words and marks."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from minesweeper.core.bitgrid import indexes
from minesweeper.solver.budget import TooWide
from minesweeper.solver.clues import Clue
from minesweeper.solver.proof import sentences as say
from minesweeper.solver.proof.facts import Argument, Facts
from minesweeper.solver.proof.lemmas import conclusion
from minesweeper.solver.proof.refutation import NOTHING, Inference, Kind, Total, refute
from minesweeper.solver.proof.steps import Mark, Page, Step
from minesweeper.text.i18n import _, in_sequence

PATTERNS = {(1, 1): "1-1", (1, 2): "1-2", (1, 2, 1): "1-2-1", (1, 2, 2, 1): "1-2-2-1"}
LONGEST_WALK = 100  # inferences
Marks = dict[int, Mark]


class Teller:
    """Tells the steps in order, remembering the mines that they have proved."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._known: set[int] = set()
        self._labels: dict[int, str] = {}
        self._uses_total = False

    def tell_rule(self, numbers: Sequence[int]) -> Step:
        clues = self._facts.given(numbers, self._known)
        safe, mines = conclusion(clues)
        # The number that confines the mines is met first.
        self._label(numbers if len(numbers) == 1 or not mines else numbers[::-1])
        title = say.safe_title(len(safe)) if safe else say.mine_title(len(mines))
        marks = _marked(safe, Mark.SAFE)
        if len(clues) == 1:
            number = self._number(numbers[0])
            paragraphs = say.satisfied("A", number, len(safe)) if safe else [say.full("A", number)]
            marks |= _marked(mines, Mark.MINE)
        else:
            paragraphs = self._two_numbers(clues[0], clues[1], len(safe), len(mines))
            marks |= _marked(clues[0].cells & clues[1].cells, Mark.DOTTED) | _marked(mines, Mark.STRIPED)
        return self._step(safe, mines, [self._page(title, paragraphs, marks)])

    def tell_last(self, argument: Argument) -> Step:
        clues = self._facts.given(argument.numbers, self._known)
        self._uses_total = argument.uses_total
        if not argument.uses_total and len(clues) <= 2:
            for order in (clues, clues[::-1]):
                if argument.target in conclusion(order)[0]:
                    return self.tell_rule([clue.cell for clue in order])
        cells = {cell for clue in clues for cell in clue.cells}
        left = self._facts.mine_count - len(self._known)
        apart = len(cells) == sum(len(clue.cells) for clue in clues)
        if (
            argument.uses_total
            and apart
            and argument.target not in cells
            and sum(c.need for c in clues) == left
        ):
            return self._tell_count(clues, cells, left)
        return self._tell_chain(argument, clues, cells)

    def _two_numbers(self, needs_more: Clue, needs_fewer: Clue, safe: int, mines: int) -> list[str]:
        first, second = (needs_fewer, needs_more) if mines else (needs_more, needs_fewer)
        before_a, before_b = self._discount(first), self._discount(second)
        if mines and safe:
            about_a = say.at_most("A", "B", first.need)
        else:
            about_a = say.confined("A", first.need, more=bool(before_a))
        about_b = (
            [say.overflow("B", second.need, mines)]
            if mines
            else [say.same_need("B"), say.others_safe("B", safe)]
        )
        paragraphs = [[*before_a, about_a], [*before_b, *about_b]]
        if mines and safe:
            paragraphs.append([say.rest_fills("A", "B"), say.others_safe("A", safe)])
        if name := self._pattern(needs_fewer, needs_more):
            paragraphs[-1].append(_("This is the {name} pattern.", name=name))
        return [in_sequence(paragraph) for paragraph in paragraphs]

    def _discount(self, clue: Clue) -> list[str]:
        number = self._number(clue.cell)
        return (
            [say.discount(self._labels[clue.cell], number, number - clue.need)] if clue.need < number else []
        )

    def _pattern(self, needs_fewer: Clue, needs_more: Clue) -> str | None:
        """The longest named row of numbers that starts with these two, after taking off the known mines."""
        step = needs_more.cell - needs_fewer.cell
        if abs(step) not in (1, self._facts.grid.stride):
            return None
        needs = [needs_fewer.need, needs_more.need]
        while len(needs) < 4 and (clue := self._facts.clues.get(needs_fewer.cell + len(needs) * step)):
            needs.append(clue.given(self._known).need)
        return next((PATTERNS[row] for size in (4, 3, 2) if (row := tuple(needs[:size])) in PATTERNS), None)

    def _tell_count(self, clues: list[Clue], cells: set[int], left: int) -> Step:
        self._label(sorted(clue.cell for clue in clues))
        safe = frozenset(indexes(self._facts.covered)) - self._known - cells
        paragraphs = [say.mines_left(self._facts.mine_count, len(self._known))]
        paragraphs += [say.packed(list(self._labels.values()), left)] if clues else []
        marks = _marked(cells, Mark.DOTTED) | _marked(safe, Mark.SAFE)
        return self._step(
            safe, NOTHING, [self._page(_("Count the mines"), [*paragraphs, say.none_elsewhere()], marks)]
        )

    def _tell_chain(self, argument: Argument, clues: list[Clue], cells: set[int]) -> Step:
        known, target = len(self._known), frozenset([argument.target])
        total = Total(self._facts.mine_count - known, self._facts.covered.bit_count() - known)
        try:
            inferences = refute(clues, argument.target, total if argument.uses_total else None)
        except TooWide:
            inferences = []
        if len(inferences) > LONGEST_WALK:
            inferences = []
        self._label([*(clue.cell for inference in inferences for clue in inference.clues), *argument.numbers])
        counts_safe = any(inference.kind is Kind.TOO_FEW for inference in inferences)
        opening = (
            [say.safe_left(self._facts.covered.bit_count(), self._facts.mine_count)] if counts_safe else []
        )
        if argument.uses_total and (not counts_safe or any(one.kind is Kind.TOO_MANY for one in inferences)):
            opening.append(say.mines_left(self._facts.mine_count, known))
        opening.append(say.suppose(nested=False))
        if inferences:
            return self._step(target, NOTHING, self._walk(inferences, opening, total))
        cases = say.every_case(list(self._labels.values()), uses_total=argument.uses_total)
        pages = [
            self._page(
                _("What if?"), [*opening, cases], _marked(cells, Mark.DOTTED) | _marked(target, Mark.SUPPOSED)
            ),
            self._page(say.safe_title(1), [say.rejected(nested=False)], _marked(target, Mark.SAFE)),
        ]
        return self._step(target, NOTHING, pages)

    def _walk(self, inferences: list[Inference], opening: list[str], total: Total) -> list[Page]:
        pages = []
        worlds: list[Marks] = [{}]  # what would be so under each supposition in force
        for inference in inferences:
            world, nested = worlds[-1], len(worlds) > 1
            if inference.kind is Kind.SUPPOSE:
                world = {
                    cell: Mark.WOULD_BE_MINE if mark is Mark.SUPPOSED else mark
                    for cell, mark in world.items()
                }
                worlds.append(world | _marked(inference.mines, Mark.SUPPOSED))
                pages.append(
                    self._page(_("What if?"), [say.suppose(nested=True)] if nested else opening, worlds[-1])
                )
            elif inference.kind is Kind.REJECT:
                worlds.pop()
                nested = len(worlds) > 1
                worlds[-1] |= _marked(inference.safe, Mark.WOULD_BE_SAFE if nested else Mark.SAFE)
                title = _("What if?") if nested else say.safe_title(1)
                pages.append(self._page(title, [say.rejected(nested=nested)], worlds[-1]))
            else:
                world |= _marked(inference.safe, Mark.WOULD_BE_SAFE) | _marked(
                    inference.mines, Mark.WOULD_BE_MINE
                )
                safe = sum(mark is Mark.WOULD_BE_SAFE for mark in world.values())
                left = (
                    total.cells - total.mines - safe
                    if inference.kind is Kind.TOO_FEW
                    else total.mines - (len(world) - safe)
                )
                pages.append(self._consequence(inference, world, left))
        return pages

    def _consequence(self, inference: Inference, world: Marks, left: int) -> Page:
        """`left` is what the total still allows: safe cells for TOO_FEW, otherwise mines."""
        clues = inference.clues
        labels, needs = [self._labels[clue.cell] for clue in clues], [clue.need for clue in clues]
        dotted = clues[0].cells & clues[1].cells if len(clues) == 2 else NOTHING
        title, broken = _("That goes wrong"), None
        if inference.kind is Kind.FOLLOWS:
            title, text = (
                _("What if?"),
                say.would_follow(labels, needs, len(inference.safe), len(inference.mines)),
            )
        elif inference.kind is Kind.BREAKS:
            broken = self._facts.grid.cell(clues[0].cell)
            if len(clues) == 1:
                text = say.breaks(labels[0], self._number(clues[0].cell), too_many=needs[0] < 0)
            else:
                text = say.pair_breaks(labels[0], labels[1], needs[0], needs[1])
        else:
            dotted = NOTHING.union(*(clue.cells for clue in clues))
            text = (say.too_many if inference.kind is Kind.TOO_MANY else say.too_few)(
                sorted(labels), sum(needs), left
            )
        return self._page(title, [text], world | _marked(dotted, Mark.DOTTED))._replace(broken=broken)

    def _number(self, cell: int) -> int:
        return self._facts.clues[cell].need

    def _label(self, numbers: Iterable[int]) -> None:
        self._labels = {
            number: ascii_uppercase[index % 26] + (str(index // 26 + 1) if index >= 26 else "")
            for index, number in enumerate(dict.fromkeys(numbers))
        }

    def _page(self, title: str, paragraphs: list[str], marks: Marks) -> Page:
        """Known mines are marked where they matter: beside the numbers, or all of them for the total."""
        cell = self._facts.grid.cell
        beside = {near for number in self._labels for near in self._facts.clues[number].cells}
        marks = _marked(self._known if self._uses_total else beside & self._known, Mark.MINE) | marks
        labels = {cell(number): label for number, label in self._labels.items()}
        return Page(title, tuple(paragraphs), labels, {cell(index): mark for index, mark in marks.items()})

    def _step(self, safe: frozenset[int], mines: frozenset[int], pages: list[Page]) -> Step:
        cell = self._facts.grid.cell
        self._known |= mines
        text = in_sequence(paragraph for page in pages for paragraph in page.paragraphs)
        clues = tuple(map(cell, self._labels))
        return Step(
            clues,
            frozenset(map(cell, safe)),
            frozenset(map(cell, mines)),
            self._uses_total,
            text,
            tuple(pages),
        )


def _marked(cells: Iterable[int], mark: Mark) -> Marks:
    return dict.fromkeys(cells, mark)
