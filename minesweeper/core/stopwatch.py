"""The game clock."""

from collections.abc import Callable

Clock = Callable[[], float]

# The event loop reads the clock many times a second. A gap is a stall, in which the board could be seen, or
# the computer's sleep, which only Windows lets the clock run through. A gap longer than this may be sleep.
LONGEST_STALL_SECONDS = 60.0


class Stopwatch:
    """Counts the time in which the board could be seen.

    A gap that may have been sleep is left out and makes the stopwatch `interrupted`: its time may be too
    short.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._seconds = 0.0
        self._last_read: float | None = None
        self.interrupted = False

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
            if now - self._last_read <= LONGEST_STALL_SECONDS:
                self._seconds += now - self._last_read
            else:
                self.interrupted = True
            self._last_read = now
        return round(self._seconds * 1000)
