"""The game clock."""

from collections.abc import Callable

Clock = Callable[[], float]

# The event loop reads the clock many times a second, so a longer gap means that the computer was asleep.
# Whether a monotonic clock counts sleep differs between systems.
LONGEST_GAP = 3.0


class Stopwatch:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._seconds = 0.0
        self._last_read: float | None = None

    def start(self) -> None:
        if self._last_read is None:
            self._last_read = self._clock()

    def stop(self) -> None:
        self.read()
        self._last_read = None

    def stop_at(self, milliseconds: int) -> None:
        self._seconds = milliseconds / 1000
        self._last_read = None

    def read(self) -> int:
        """Milliseconds so far."""
        if self._last_read is not None:
            now = self._clock()
            if now - self._last_read <= LONGEST_GAP:
                self._seconds += now - self._last_read
            self._last_read = now
        return round(self._seconds * 1000)
