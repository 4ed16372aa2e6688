"""`minesweeper convert`: one format to another."""

import os
from pathlib import Path

from minesweeper.cli.arguments import add_file_argument, add_force_option, command_parser
from minesweeper.cli.documents import checked_document
from minesweeper.core.errors import FormatError
from minesweeper.formats.document import Document
from minesweeper.formats.files import write_file
from minesweeper.formats.writing import WRITERS, writer_for


def run(arguments: list[str]) -> None:
    parser = command_parser("convert")
    add_file_argument(parser, "IN")
    parser.add_argument(
        "output", type=Path, metavar="OUT", help=f"its ending picks the format: {' '.join(WRITERS)}"
    )
    add_force_option(parser)
    options = parser.parse_args(arguments)
    refuse_to_replace(options.output, force=options.force)
    save(checked_document(options.file), options.output, force=options.force)


def refuse_to_replace(path: Path, *, force: bool) -> None:
    """Fail before any work is done."""
    writer_for(path)
    if not force and os.path.lexists(path):
        raise _exists(path)


def save(document: Document, path: Path, *, force: bool) -> None:
    if not write_file(path, writer_for(path)(document), replace=force):
        raise _exists(path)


def _exists(path: Path) -> FormatError:
    return FormatError(f"{path} exists; add --force to replace it")
