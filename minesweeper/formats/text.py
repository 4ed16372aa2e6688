"""Bytes to text, however an editor saved them."""

import codecs
import re


def decode(data: bytes) -> str:
    """All structure is ASCII. Bytes that are not UTF-8 survive as surrogates."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Without a byte-order mark, UTF-16 shows itself by a zero in every other byte.
    for encoding, zeros, letters in (
        ("utf-16-le", data[1:12:2], data[:12:2]),
        ("utf-16-be", data[:12:2], data[1:12:2]),
    ):
        if zeros == bytes(6) and all(letters):
            return data.decode(encoding, "replace")
    return data.decode("utf-8-sig", "surrogateescape")


def is_text(text: str) -> bool:
    """Binary formats begin with small numbers, and text does not. A name further on may hold anything."""
    return not re.search(r"[\x00-\x08\x0e-\x19]", text[:8]) and "\0" not in text[:512].rstrip("\0")


def with_plain_lines(text: str) -> str:
    """Line feeds alone end lines, and spaces are plain ones."""
    for odd, plain in (("\r\n", "\n"), ("\r", "\n"), ("\xa0", " "), ("\ufeff", ""), ("\u200b", "")):
        text = text.replace(odd, plain)
    return text.rstrip("\0\x1a")
