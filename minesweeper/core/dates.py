"""Days as Unix time."""

from datetime import date, datetime, timedelta


def end_of_day(day: date) -> int:
    """The local midnight that follows, in milliseconds."""
    return round(datetime.combine(day + timedelta(1), datetime.min.time()).timestamp() * 1000)
