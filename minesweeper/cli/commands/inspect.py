"""`minesweeper inspect`: the figures of a board or a replay, by the game's own engine."""

import json

from minesweeper.cli.arguments import add_file_argument, command_parser
from minesweeper.cli.documents import checked_document
from minesweeper.core.board import Board, Outcome
from minesweeper.core.metrics import measure
from minesweeper.formats.document import Document

LABELS = {
    "bbbv": "3BV",
    "solved_bbbv": "Solved 3BV",
    "time": "Seconds",
    "left": "Left clicks",
    "right": "Right clicks",
    "chord": "Chords",
}


def run(arguments: list[str]) -> None:
    parser = command_parser("inspect")
    add_file_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")
    options = parser.parse_args(arguments)
    facts = describe(checked_document(options.file))
    if options.json:
        print(json.dumps(facts))
        return
    for name, value in facts.items():
        print(f"{LABELS.get(name, name.title()) + ':':<14}{'unknown' if value is None else value}")


def describe(document: Document) -> dict[str, object]:
    if document.layout is None:
        assert document.position, "a document holds at least one of the two"
        size = {"width": document.position.width, "height": document.position.height}
        return size | {"mines": document.position.mine_count} | dict.fromkeys(("bbbv", "openings", "islands"))
    width, height, mines = document.layout
    replay = document.recording.replay() if document.recording else None
    figures = replay.figures() if replay else measure(Board.from_mines(width, height, mines))
    facts: dict[str, object] = {"width": width, "height": height, "mines": len(mines)}
    facts |= {"bbbv": figures.bbbv, "openings": figures.openings, "islands": figures.islands}
    if document.start:
        facts["start"] = document.start
    if replay:
        result = "unfinished" if figures.outcome is Outcome.PLAYING else figures.outcome.value
        facts |= {"solved_bbbv": figures.solved_bbbv, "time": figures.time / 1000, "result": result}
        facts |= {
            "left": figures.left,
            "right": figures.right,
            "chord": figures.chord,
            "player": replay.player,
        }
    return facts
