"""`minesweeper solve`: what follows from a position, and why."""

import json
from collections.abc import Iterator
from itertools import zip_longest

from minesweeper.cli.arguments import add_language_option, command_parser
from minesweeper.cli.documents import given_document
from minesweeper.core.errors import FormatError
from minesweeper.core.grid import Cell
from minesweeper.core.position import COVERED, Position, rows_of
from minesweeper.solver.counting.analysis import Deductions
from minesweeper.solver.proof.steps import Mark, Page, pages_of
from minesweeper.solver.review.advice import Advice, advise
from minesweeper.text.i18n import N_, _, set_language, system_language
from minesweeper.text.line_breaks import columns, unbreakable_pieces
from minesweeper.text.wording import percent

TEXT_WIDTH = 56
LEGEND = {
    Mark.DOTTED: N_("dotted"),
    Mark.STRIPED: N_("striped"),
    Mark.SAFE: N_("ticked: safe"),
    Mark.MINE: N_("mine"),
    Mark.WOULD_BE_SAFE: N_("would be safe"),
    Mark.WOULD_BE_MINE: N_("would be a mine"),
}


def run(arguments: list[str]) -> None:
    parser = command_parser("solve")
    parser.add_argument("file", metavar="FILE", help="a .mine position, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_language_option(parser)
    options = parser.parse_args(arguments)
    set_language(options.lang or system_language())
    position = given_document(options.file).position
    if position is None:
        raise FormatError(_("This is a whole board or a replay. Only a .mine position can be solved."))
    deductions = Deductions(position)
    advice = advise(position, deductions=deductions)
    safe, mines = ([deductions.grid.cell(cell) for cell in deductions.certain(chance)] for chance in (0, 1))
    if options.json:
        print(json.dumps(_as_json(position, deductions, advice, safe, mines)))
        return
    print(_("Safe cells: {cells}", cells=_cells(safe)))
    print(_("Mines: {cells}", cells=_cells(mines)))
    if advice.wrong_flags:
        print(_("Wrong flags: {cells}", cells=_cells(sorted(advice.wrong_flags))))
    if advice.guess:
        cell, chance = advice.guess
        print(_("Best guess: {cell}, with a risk of {risk}", cell=_cells([cell]), risk=percent(chance)))
    print("", _("Chance of a mine:") if deductions.exact else _("Estimated chance of a mine:"), sep="\n")
    print(*_odds_table(position, deductions), sep="\n")
    if advice.steps:
        print(*_proof(position, advice), sep="\n")


def _as_json(
    position: Position, deductions: Deductions, advice: Advice, safe: list[Cell], mines: list[Cell]
) -> object:
    steps = [
        {
            "clues": step.clues,
            "safe": sorted(step.safe),
            "mines": sorted(step.mines),
            "uses_total": step.uses_total,
            "text": step.text,
        }
        for step in advice.steps
    ]
    return {
        "width": position.width,
        "height": position.height,
        "mine_count": position.mine_count,
        "exact": deductions.exact,
        "safe": safe,
        "mines": mines,
        "wrong_flags": sorted(advice.wrong_flags),
        "best_move": advice.guess.cell
        if advice.guess
        else min(advice.steps[-1].safe)
        if advice.steps
        else None,
        "probability": deductions.analysis().probability,
        "steps": steps,
    }


def _cells(cells: list[Cell]) -> str:
    return " ".join(f"({x},{y})" for x, y in cells) or _("none")


def _odds_table(position: Position, deductions: Deductions) -> Iterator[str]:
    yield "    " + "".join(f"{x:>5}" for x in range(position.width))
    for y, (row, chances) in enumerate(
        zip(rows_of(position), deductions.analysis().probability, strict=True)
    ):
        cells = (
            f"[{seen}]" if chance is None else percent(chance)
            for seen, chance in zip(row, chances, strict=True)
        )
        yield f"{y:>4}" + "".join(f"{cell:>5}" for cell in cells)


def _proof(position: Position, advice: Advice) -> Iterator[str]:
    used: set[Mark] = set()
    for number, step in enumerate(advice.steps, 1):
        yield ""
        yield _("Step {number} of {count}", number=number, count=len(advice.steps))
        for page in pages_of(step):
            used.update(page.marks.values())
            drawing = _drawing(position, page)
            words = [line for text in (page.title, *page.paragraphs) for line in _wrapped(text)]
            for left, right in zip_longest([*drawing, ""], words, fillvalue=""):
                yield f"{left:<{len(drawing[0])}}    {right}".rstrip()
    yield "   ".join(
        [". " + _("covered"), *(f"{mark.value} {_(name)}" for mark, name in LEGEND.items() if mark in used)]
    )


def _wrapped(text: str) -> list[str]:
    lines = [""]
    for piece in unbreakable_pieces(text):
        if lines[-1] and columns(lines[-1] + piece.rstrip()) > TEXT_WIDTH:
            lines.append("")
        lines[-1] += piece
    return lines


def _drawing(position: Position, page: Page) -> list[str]:
    """The part of the board that the page speaks of. A labelled number is drawn with its letter, as in A1."""
    xs, ys = zip(*page.labels, *page.marks, strict=True)
    shown = range(max(min(xs) - 1, 0), min(max(xs) + 2, position.width))
    lines = ["   " + "".join(f"{x:>4}" for x in shown)]
    for y in range(max(min(ys) - 1, 0), min(max(ys) + 2, position.height)):
        row = rows_of(position)[y].replace(COVERED, ".")
        cells = (
            page.marks[x, y].value if (x, y) in page.marks else page.labels.get((x, y), "") + row[x]
            for x in shown
        )
        lines.append(f"{y:>3}" + "".join(f"{cell:>4}" for cell in cells))
    return lines
