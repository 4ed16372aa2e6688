"""Reading files safely."""

import sys
from pathlib import Path

from minesweeper.core.errors import FormatError
from minesweeper.i18n import _

LARGEST_FILE = 32 * 1024 * 1024
STANDARD_INPUT = Path("-")


def read_file(path: Path) -> bytes:
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(LARGEST_FILE + 1)
        else:
            with path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise FormatError(_("Cannot read {path}: {reason}", path=path, reason=reason_of(error))) from error
    if len(data) > LARGEST_FILE:
        raise FormatError(_("The file is larger than the limit of 32 MB."))
    if not data:
        raise FormatError(_("The file is empty."))
    return data


def reason_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
