"""Make the executable's icons in `tools/packaging` from `assets/icons/app.svg`. Both formats hold PNGs."""

import io
import struct
from pathlib import Path

import pygame

TOOLS = Path(__file__).resolve().parent
WINDOWS_SIZES = (16, 32, 48, 256)
MAC_SIZES = {b"ic07": 128, b"ic08": 256, b"ic09": 512}


def png(size: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(
        pygame.image.load_sized_svg(TOOLS.parent / "assets/icons/app.svg", (size, size)), file, "png"
    )
    return file.getvalue()


def ico() -> bytes:
    directory, pictures = struct.pack("<HHH", 0, 1, len(WINDOWS_SIZES)), b""
    for size in WINDOWS_SIZES:
        picture, offset = png(size), 6 + 16 * len(WINDOWS_SIZES) + len(pictures)
        directory += struct.pack("<BBBBHHII", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def icns() -> bytes:
    def block(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", len(data) + 8) + data

    return block(b"icns", b"".join(block(kind, png(size)) for kind, size in MAC_SIZES.items()))


if __name__ == "__main__":
    (TOOLS / "packaging/minesweeper.ico").write_bytes(ico())
    (TOOLS / "packaging/minesweeper.icns").write_bytes(icns())
