"""Parts of a screenshot as surfaces."""

import pygame
from PIL import Image


def surface_of(
    picture: Image.Image, box: tuple[float, float, float, float], size: tuple[int, int]
) -> pygame.Surface:
    """Black where the box leaves the picture."""
    left, top, right, bottom = map(round, box)
    part = picture.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
    return pygame.image.frombytes(
        part.resize(size, Image.Resampling.BICUBIC, reducing_gap=2).tobytes(), size, "RGB"
    )
