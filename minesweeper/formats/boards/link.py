"""`?b=…&m=…` board links. The start cell travels in an extra `s=x,y`, which other readers skip."""

import re

from minesweeper.core.errors import FormatError
from minesweeper.core.grid import check_board
from minesweeper.formats.boards import bitmap
from minesweeper.formats.document import Document
from minesweeper.text.i18n import _

ADDRESS = "https://llamasweeper.com/#/game/board-editor"
QUERY = re.compile(r"(?<![\w-])[bms]=[\w,%.-]*+(?:&(?:amp;)?[\w-]++=[\w,%.-]*+)++", re.IGNORECASE | re.ASCII)
CELLS_PER_DIGIT = 5
_STANDARD = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}


def read(query: str) -> Document:
    pairs = (pair.partition("=") for pair in query.lower().replace("&amp;", "&").split("&"))
    values = {name: value.replace("%2c", ",").rstrip(".,-_") for name, _equals, value in pairs}
    size, digits = values.get("b", ""), values.get("m")
    if digits is None or not (size in _STANDARD or re.fullmatch("[0-9]{2,8}", size)):
        raise FormatError(_("A board link needs a size after b= and mines after m=."))
    width, height = _size_of(size)
    check_board(width, height)
    if not re.fullmatch("[0-9a-v]*", digits):
        raise FormatError(_("The mines of a board link are written with 0 to 9 and a to v only."))
    # One digit more than fits is enough to show that there are too many.
    most = -(-width * height // CELLS_PER_DIGIT)
    layout = bitmap.from_digits(width, height, digits[:most] + digits[most:].strip("0")[:1], CELLS_PER_DIGIT)
    start = re.fullmatch("([0-9]{1,3}),([0-9]{1,3})", values.get("s", ""))
    return Document.board(layout, (int(start[1]), int(start[2])) if start else None)


def link_to(document: Document) -> str:
    layout = document.needed_layout()
    standard = next((code for code, size in _STANDARD.items() if size == layout[:2]), None)
    size = standard or f"{layout.width}{layout.height:0{len(str(layout.width))}}"
    if _size_of(size) != layout[:2]:  # 9×100 would be read as 91×0
        size = f"{layout.width:03}{layout.height:03}"
    start = document.safe_start()
    return f"{ADDRESS}?b={size}&m={bitmap.to_digits(layout, CELLS_PER_DIGIT)}" + (
        f"&s={start[0]},{start[1]}" if start else ""
    )


def write(document: Document) -> bytes:
    return (link_to(document) + "\n").encode()


def _size_of(code: str) -> tuple[int, int]:
    return _STANDARD.get(code) or (int(code[: len(code) // 2]), int(code[len(code) // 2 :]))
