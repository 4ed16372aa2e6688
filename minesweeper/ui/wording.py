"""Numbers and phrases that several screens show."""

from minesweeper.core.metrics import Figures
from minesweeper.core.setup import Mode
from minesweeper.text.i18n import N_, _
from minesweeper.text.wording import number_text, seconds_text
from minesweeper.ui.card import Figure

MODE_PROMISES = {
    Mode.NO_GUESS: N_("Every board can be cleared by logic alone."),
    Mode.OPENING: N_("The first cell opens an area. You may have to guess later."),
    Mode.CLASSIC: N_("The first cell is safe. The rest is left to chance."),
}


def result_figures(figures: Figures) -> tuple[Figure, ...]:
    whole = figures.solved_bbbv == figures.bbbv
    return (
        (seconds_text(figures.time, 3 if figures.time < 100_000 else 1), _("time")),
        (str(figures.bbbv) if whole else f"{figures.solved_bbbv}/{figures.bbbv}", "3BV"),
        (number_text(figures.speed, ".2f"), "3BV/s"),
        (number_text(figures.efficiency, ".0%"), _("efficiency")),
    )
