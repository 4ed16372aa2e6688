"""Pasted text that only says where something is."""

import os
import re
from pathlib import Path

LONGEST_PATH = 4096


def path_in(text: str) -> Path | None:
    """As a terminal or a file manager copies one, if there is such a file or folder."""
    name = text.strip().strip("\"'")
    if len(name) > LONGEST_PATH:
        return None
    if name.startswith("file://"):
        from urllib.parse import unquote

        name = unquote(re.sub("^file://(localhost)?(/(?=[A-Za-z]:))?", "", name))
    if "\0" in name:
        return None
    name = os.path.expanduser(name)  # noqa: PTH111  # unlike Path's method, it never raises
    return Path(name) if Path(name).is_absolute() and os.path.lexists(name) else None


def is_address_of_a_picture(text: str) -> bool:
    return bool(
        re.fullmatch(
            r"https?://[^\s?]*\.(png|jpe?g|webp|gif)(\?\S*)?", text[:LONGEST_PATH].strip(), re.IGNORECASE
        )
    )
