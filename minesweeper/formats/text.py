"""Bytes to text, however an editor saved them."""

import codecs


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
