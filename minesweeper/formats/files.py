"""Reading and writing files safely."""

import os
import sys
from pathlib import Path

from minesweeper.core.errors import FormatError, reason_of
from minesweeper.text.i18n import _

LARGEST_FILE = 16 * 1024 * 1024
STANDARD_INPUT = Path("-")


def read_file(path: Path) -> bytes:
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(LARGEST_FILE + 1) if sys.stdin else b""
        else:
            with path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise FormatError(_("Cannot read {path}: {reason}", path=path, reason=reason_of(error))) from error
    check_size(len(data))
    if not data:
        raise FormatError(_("The file is empty."))
    return data


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise FormatError(_("The file is larger than the limit of 16 MB."))


def write_file(path: Path, data: bytes, *, replace: bool = False, make_folder: bool = False) -> bool:
    """False if the file exists and may not be replaced. A failure leaves nothing behind and harms nothing."""
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        target = path.with_name(f".{os.urandom(8).hex()}.part") if replace else path
        try:
            file = target.open("xb")
        except FileExistsError:
            return False
        try:
            with file:
                file.write(data)
            if replace:
                target.replace(path)
        except BaseException:
            target.unlink()
            raise
    except (OSError, ValueError) as error:
        raise FormatError(_("Cannot save to {path}: {reason}", path=path, reason=reason_of(error))) from error
    return True
