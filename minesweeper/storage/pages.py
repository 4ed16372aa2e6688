"""Reading rows straight from the pages of a damaged SQLite file.

SQLite reaches a row through the header, the schema and a tree of pages, and gives up if any of those is
damaged. But each leaf of a tree can be read on its own, so this looks at every page in turn. The layout is
that of SQLite's documented file format.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress

Value = int | float | str | bytes | None
PAGE_SIZE = 4096  # SQLite's default, which the game never changes
SIGNATURE = b"SQLite format 3\0"
TABLE_LEAF = 13
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FLOAT = 7


def stated_version(data: bytes) -> int:
    """`PRAGMA user_version`, or 0 if the header is gone."""
    return int.from_bytes(data[60:64], signed=True) if data.startswith(SIGNATURE) else 0


def readable_rows(data: bytes) -> Iterator[tuple[int, list[Value]]]:
    """The row id and the values of every row that is whole. No page says which table it belongs to."""
    free = _free_pages(data)
    for number in range(2, len(data) // PAGE_SIZE + 1):  # the first page holds only the schema
        page = _page(data, number)
        if page[0] == TABLE_LEAF and number not in free:
            count = min(int.from_bytes(page[3:5]), PAGE_SIZE // 4)
            for start in struct.unpack_from(f">{count}H", page, 8):
                with suppress(ValueError, IndexError, struct.error):
                    yield _row(data, page, start)


def _page(data: bytes, number: int) -> bytes:
    return data[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]


def _free_pages(data: bytes) -> set[int]:
    """Pages that are not in use, and may still hold rows that were deleted."""
    free: set[int] = set()
    trunk = int.from_bytes(data[32:36]) if data.startswith(SIGNATURE) else 0
    with suppress(struct.error):
        while trunk and trunk not in free:
            page = _page(data, trunk)
            free.add(trunk)
            trunk, count = struct.unpack_from(">II", page)
            free.update(struct.unpack_from(f">{count}I", page, 8))
    return free


def _row(data: bytes, page: bytes, start: int) -> tuple[int, list[Value]]:
    size, start = _varint(page, start)
    row_id, start = _varint(page, start)
    if size > len(data):
        raise ValueError("the row is longer than the file")
    on_this_page = _local_size(size)
    record = bytearray(page[start : start + on_this_page])
    # The rest is in a chain of pages, each of which begins with the number of the next.
    following = page[start + on_this_page : start + on_this_page + 4]
    while len(record) < size:
        overflow = _page(data, int.from_bytes(following))
        if len(overflow) < PAGE_SIZE:
            raise ValueError("the row is cut short")
        following = overflow[:4]
        record += overflow[4:]
    return row_id, _values(bytes(record[:size]))


def _local_size(size: int) -> int:
    """How much of a row stays on its leaf, by the file format's formula."""
    most, least = PAGE_SIZE - 35, (PAGE_SIZE - 12) * 32 // 255 - 23
    if size <= most:
        return size
    fitted = least + (size - least) % (PAGE_SIZE - 4)
    return fitted if fitted <= most else least


def _values(record: bytes) -> list[Value]:
    """A record lists a type code for each column, and then their contents."""
    codes_end, next_code = _varint(record, 0)
    values: list[Value] = []
    end = codes_end
    while next_code < codes_end:
        code, next_code = _varint(record, next_code)
        start = end
        if code in _CONSTANTS:
            values.append(_CONSTANTS[code])
        elif code in _INTEGER_BYTES:
            end += _INTEGER_BYTES[code]
            values.append(int.from_bytes(record[start:end], signed=True))
        elif code == _FLOAT:
            end += 8
            values.append(struct.unpack_from(">d", record, start)[0])
        else:  # the code holds the length, and is odd for text
            end += (code - 12) // 2
            values.append(record[start:end].decode() if code % 2 else record[start:end])
    if end != len(record):
        raise ValueError("the columns do not add up to the row")
    return values


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """A number of one to nine bytes, and where it ends."""
    number = 0
    for index in range(start, start + 8):
        number = number << 7 | data[index] & 0x7F
        if data[index] < 0x80:
            return number, index + 1
    return number << 8 | data[start + 8], start + 9
