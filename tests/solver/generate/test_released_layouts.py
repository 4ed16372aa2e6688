"""The layout that a seed gives is a promise. These values come from the first release and never change."""

import zlib

import pytest

from minesweeper import Mode, lay_mines

SEEDS = (0, 7, -3)
# By the way of laying: the mode, the board, the first cell, and the checksum of the layout for each seed.
RELEASED = {
    "classic": (Mode.CLASSIC, (9, 9, 10), (0, 0), [1205556090, 1943596194, 1158052836]),
    "classic Expert": (Mode.CLASSIC, (30, 16, 99), (3, 3), [1829020398, 2087985864, 1956888020]),
    "open start": (Mode.OPENING, (9, 9, 16), (4, 4), [2475214692, 839887863, 3380288509]),
    "no room for a zero": (Mode.OPENING, (4, 4, 12), (1, 1), [2527153020, 3191714111, 3338339189]),
    "rejection, small": (Mode.NO_GUESS, (6, 6, 10), (0, 0), [757027179, 1234568327, 1043537417]),
    "rejection, Hard": (Mode.NO_GUESS, (11, 11, 36), (5, 5), [3594797410, 253346610, 3853361096]),
    "rejection, Expert": (Mode.NO_GUESS, (30, 16, 99), (15, 8), [1673528686, 3805087123, 1751351108]),
    "repair, dense": (Mode.NO_GUESS, (30, 16, 170), (3, 3), [2473094972, 2470726108, 1514991787]),
    "repair, large": (Mode.NO_GUESS, (100, 100, 2000), (50, 50), [104690359, 1265648523, 84214471]),
    "repair after rejection": (Mode.NO_GUESS, (9, 9, 40), (4, 4), [4210536483, 4237226446, 3442358788]),
    "thin, by rejection": (Mode.NO_GUESS, (12, 2, 2), (0, 0), [4203289417, 1656140096, 3464250755]),
    "thin, as a block": (Mode.NO_GUESS, (2, 30, 20), (0, 15), [921433812, 1292981194, 1738594155]),
    "one row": (Mode.NO_GUESS, (9, 1, 3), (4, 0), [3838579474, 3248966862, 848687119]),
}


def checksum(mines):
    return zlib.crc32(bytes(coordinate for cell in sorted(mines) for coordinate in cell))


@pytest.mark.parametrize("way", RELEASED)
def test_a_seed_gives_its_released_layout(way):
    mode, board, start, expected = RELEASED[way]
    assert [checksum(lay_mines(*board, start=start, mode=mode, seed=seed)) for seed in SEEDS] == expected


def test_one_released_layout_in_full():
    assert lay_mines(6, 6, 7, start=(2, 2), seed=1) == {
        (0, 3),
        (2, 4),
        (3, 0),
        (4, 0),
        (4, 2),
        (5, 0),
        (5, 1),
    }
