"""Numbers and phrases that several screens show."""

from minesweeper.core.metrics import Figures
from minesweeper.core.setup import Mode
from minesweeper.i18n import N_, _
from minesweeper.ui.card import Figure

MODE_PROMISES = {
    Mode.NO_GUESS: N_("Every board can be cleared by logic alone."),
    Mode.OPENING: N_("The first cell opens an area. You may have to guess later."),
    Mode.CLASSIC: N_("The first cell is safe. The rest is left to chance."),
}
NO_VALUE = "–"


def clock_text(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes}:{seconds:02}"


def seconds_text(milliseconds: float | None, decimals: int = 3) -> str:
    if milliseconds is None:
        return NO_VALUE
    seconds = f"{milliseconds / 1000:.{decimals}f}"
    return _("{seconds} s", seconds=seconds)


def best_time_text(milliseconds: int | None) -> str:
    return (
        _("no record yet") if milliseconds is None else _("best {time}", time=seconds_text(milliseconds, 2))
    )


def number_text(value: float | None, form: str) -> str:
    return NO_VALUE if value is None else format(value, form)


def result_figures(figures: Figures) -> tuple[Figure, ...]:
    whole = figures.solved_bbbv == figures.bbbv
    return (
        (seconds_text(figures.time, 3 if figures.time < 100_000 else 1), _("time")),
        (str(figures.bbbv) if whole else f"{figures.solved_bbbv}/{figures.bbbv}", "3BV"),
        (number_text(figures.speed, ".2f"), "3BV/s"),
        (number_text(figures.efficiency, ".0%"), _("efficiency")),
    )
