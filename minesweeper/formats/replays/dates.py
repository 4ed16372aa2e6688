"""When a game was played, as programs write it. A time with no zone is taken for local time."""

import re
from datetime import datetime

EARLIEST_MS, LATEST_MS = 365 * 24 * 3_600_000, 32_503_680_000_000  # an undated game begins in 1970
_ARBITER = re.compile(r"([0-9]{1,2})\.([0-9]{1,2})\.([0-9]{4})\.([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2})")


def from_microseconds(count: int) -> int | None:
    return count // 1000 if EARLIEST_MS < count // 1000 < LATEST_MS else None


def from_text(text: str) -> int | None:
    """Unix time in milliseconds, from ISO 8601, Unix seconds, or Arbiter's day.month.year.time."""
    if re.fullmatch("[0-9]{9,11}", text):
        return from_microseconds(int(text) * 10**6)
    try:
        if found := _ARBITER.search(text):
            day, month, year, hour, minute, second = map(int, found.groups())
            moment = datetime(year, month, day, hour, minute, second)
        else:
            moment = datetime.fromisoformat(text)
        return from_microseconds(round(moment.timestamp() * 1000) * 1000)
    except (ValueError, OverflowError, OSError):
        return None
