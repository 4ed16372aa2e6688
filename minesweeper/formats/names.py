"""Players' names, whose encoding no file declares."""

import re

from minesweeper.text.safe_text import printable

LONGEST_NAME = 200
_GB2312_PAIRS = re.compile(rb"(?:[\x00-\x7f]|[\xa1-\xf7][\xa1-\xfe])*")


def readable_name(text: str) -> str:
    """`text` carries bytes that were not UTF-8 as surrogates. This never fails."""
    data = text[:LONGEST_NAME].encode("utf-8", "surrogateescape")
    try:
        name = data.decode()
    except UnicodeDecodeError:
        name = _guess(data)
    return printable(name.strip())


def _guess(data: bytes) -> str:
    cyrillic, chinese, western, central = (
        data.decode(code, "replace") for code in ("cp1251", "gbk", "cp1252", "cp1250")
    )
    words = [word for word in re.split(r"[\s\d_.,'()-]+", cyrillic) if not word.isascii()]
    if all(re.fullmatch("[А-ЯЁІЇЄҐ][а-яёіїєґ]{2,}|[а-яёіїєґ]{3,}", word) for word in words):
        return cyrillic
    if "\ufffd" not in chinese and (_GB2312_PAIRS.fullmatch(data) or not re.search("[A-Za-z]", chinese)):
        return chinese
    for name in (western, central):
        if all(character.isascii() or character.isalpha() for character in name):
            return name
    return data.decode("latin-1") if "\ufffd" in western else western
