"""A run's result as text. Pasting it starts the same run, whatever its language."""

import re

from minesweeper.core.runs import LARGEST_SEED
from minesweeper.text.i18n import _, ngettext

# Messengers turn two hyphens into a dash, and break lines.
_SEED = r"(?i)\barcade[\s>]{1,9}[-–—]{1,2}seed[\s>=]{1,9}(-?[0-9]{1,19})(?![0-9])"


def points_text(points: int) -> str:
    return ngettext("{n} point", "{n} points", points)


def boards_text(boards: int) -> str:
    return ngettext("{n} board", "{n} boards", boards)


def shared_result(seed: int, points: int, boards: int) -> str:
    return " · ".join(
        [_("Arcade"), points_text(points), boards_text(boards), f"minesweeper arcade --seed {seed}"]
    )


def seed_in(text: str) -> int | None:
    """The last one, as in a conversation that is the latest."""
    seeds = [int(digits) for digits in re.findall(_SEED, text)]
    return seeds[-1] if seeds and abs(seeds[-1]) <= LARGEST_SEED else None
