"""A picture that has been read. It is only ever kept in memory."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # start-up needs this class, and not the libraries for pictures
    from PIL import Image

    from minesweeper.play.pictures.reading import Correction, Reading


class Screenshot(NamedTuple):
    picture: "Image.Image"
    reading: "Reading"
    corrections: "tuple[Correction, ...]" = ()
    is_placed: bool = False  # the player has said where the grid is
    refusal: str = ""  # why it cannot be solved as it is; the reading is then only a guess
