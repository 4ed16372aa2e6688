"""Telling formats apart. The content decides; the extension only says what a broken file was meant to be."""

import re
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path

from minesweeper.core.errors import FormatError, MinesweeperError
from minesweeper.formats.boards import link, mbf, mine, tatham
from minesweeper.formats.document import Document
from minesweeper.formats.files import LARGEST_FILE, read_file
from minesweeper.formats.replays import binary_replay, rawvf
from minesweeper.formats.text import decode, is_text, with_plain_lines
from minesweeper.text.i18n import _

PREAMBLE = 100_000  # characters in which a header, link or ID has to begin
MOST_MATCHES = 50


def open_document(path: Path) -> Document:
    return read_bytes(read_file(path), path.suffix)


def read_bytes(data: bytes, suffix: str = "") -> Document:
    extension = suffix.lower().removeprefix(".")
    with suppress(FormatError):
        return mbf.read(data)  # it has no signature, but nothing else passes all its checks
    text = decode(data)
    if is_text(text) or rawvf.SIGNATURE.search(text, 0, 512):
        return read_text(text, extension)
    kind = binary_replay.kind_by_content(data) or extension
    meant_as_mbf = extension in ("mbf", "abf") or mbf.has_its_stated_length(data)
    if kind in binary_replay.KINDS:
        with suppress(FormatError) if meant_as_mbf else nullcontext():
            return binary_replay.read(data, kind)
    if meant_as_mbf:
        return mbf.read(data)
    raise _unknown()


def read_text(text: str, extension: str = "") -> Document:
    if len(text) > LARGEST_FILE:
        raise FormatError(_("The file is larger than the limit of 32 MB."))
    text = with_plain_lines(text)
    if not text.strip():
        raise FormatError(_("The file is empty."))
    replay, header = rawvf.SIGNATURE.search(text, 0, PREAMBLE), mine.HEADER_LINE.search(text, 0, PREAMBLE)
    if replay and not (header and header.start() < replay.start()):
        return rawvf.read(text)
    candidates = _links_and_ids(text[: 2 * PREAMBLE])
    if header:
        candidates.insert(0, partial(mine.read, text[header.start() :]))
    if candidates:
        return _the_one_that_reads(candidates)
    if mbf.HEX_TEXT.fullmatch(text):
        return mbf.read_hex(text)
    if extension in ("mine", "rawvf"):  # for the more exact message
        return mine.read(text) if extension == "mine" else rawvf.read(text)
    raise _unknown()


def _unknown() -> FormatError:
    return FormatError(_("This is not a board, position, link or replay in a format that the game knows."))


def _links_and_ids(text: str) -> list[Callable[[], Document]]:
    queries = [query for query in link.QUERY.findall(text) if re.search(r"\b[bB]=", query)]
    found = [(link.read, query) for query in queries] + [
        (tatham.read, game) for game in tatham.GAME_ID.findall(text)
    ]
    return [partial(read, item) for read, item in list(dict.fromkeys(found))[:MOST_MATCHES]]


def _the_one_that_reads(candidates: list[Callable[[], Document]]) -> Document:
    """Text round a board may hold things that only look like one."""
    documents, errors = [], []
    for read in candidates:
        try:
            documents.append(read())
        except MinesweeperError as error:
            errors.append(error)
    if not documents:
        raise errors[0]
    if len({document.layout for document in documents}) > 1:
        raise FormatError(_("This text holds several different boards. Give one at a time."))
    return documents[0]
