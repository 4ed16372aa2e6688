"""Opening the file that a command was given."""

import os
from pathlib import Path

from minesweeper.core.errors import FormatError
from minesweeper.formats.boards import link, mbf, tatham
from minesweeper.formats.document import Document
from minesweeper.formats.reading import open_document, read_text
from minesweeper.solver.counting.analysis import analyse
from minesweeper.storage.folder import data_folder, is_sqlite_file


def given_document(argument: str) -> Document:
    """A link, a game ID or hex text may stand in place of a file's name."""
    is_board = link.queries_in(argument) or tatham.GAME_ID.search(argument) or mbf.hex_in(argument)
    if is_board and not os.path.lexists(argument):
        return read_text(argument)
    if is_sqlite_file(Path(argument), data_folder()):
        raise FormatError(f"{argument} is a database. Add its games with: minesweeper import FILE")
    return open_document(Path(argument))


def checked_document(argument: str) -> Document:
    """Also refuses a position that no layout fits."""
    document = given_document(argument)
    if document.position and not document.layout:
        analyse(document.position)  # this also refuses one with no mine total
    return document
