"""The licences of all that the executable holds. A build fails on a library that is not known here."""

import json
import re
import shutil
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

HERE = Path(__file__).resolve().parent
PACKAGES = (
    "pygame-ce",
    "platformdirs",
    "fsrs",
    "chardet",
    "accesskit",
    "typing_extensions",
    "numpy",
    "pillow",
    "pyinstaller",
)
_NOTICE = re.compile(r"(LICEN[CS]E|COPYING|AUTHORS|LGPL)([-._].*)?", re.IGNORECASE)
_SHARED_LIBRARY = re.compile(r"\.(dll|dylib|so(\.[0-9.]+)?)$", re.IGNORECASE)
# How the name of each shared library begins, after "lib", and the notice that covers it.
LIBRARIES = {
    "sdl2_image": "sdl2_image",
    "sdl2_mixer": "sdl2_mixer",
    "sdl2_ttf": "sdl2_ttf",
    "sdl2": "sdl2",
    "brotli": "brotli",
    "ffi": "libffi",
    "flac": "FLAC",
    "fluidsynth": "fluidsynth",
    "freetype": "freetype",
    "harfbuzz": "harfbuzz",
    "jpeg": "jpeg",
    "mpg123": "mpg123",
    "ogg": "ogg-vorbis",
    "vorbis": "ogg-vorbis",
    "opusfile": "opusfile",
    "opus": "opus",
    "png": "png",
    "portmidi": "portmidi",
    "sharpyuv": "webp",
    "webp": "webp",
    "sndfile": "sndfile",
    "tiff": "tiff",
    "wavpack": "wavpack",
    "xmp": "xmp",
    "z.": "zlib",
    "zlib": "zlib",
    "asound": "alsa",
    "sqlite3": "sqlite",
    "python": "python",
    **dict.fromkeys(("xau", "xcb", "lzma", "zstd", "openjp2"), "pillow-LICENSE"),
    **dict.fromkeys(("scipy_openblas", "openblas", "gfortran", "quadmath"), "numpy-LICENSE"),
    **dict.fromkeys(("vcruntime", "msvcp", "ucrtbase", "api-ms-win"), "microsoft-runtime"),
}


def check_libraries(binaries: list[tuple[str, str, str]]) -> None:
    """`binaries` is PyInstaller's list. Python's own extensions are covered by their packages."""
    names = {Path(name).name for name, _source, kind in binaries if kind == "BINARY"}
    unknown = [
        name
        for name in sorted(filter(_SHARED_LIBRARY.search, names))
        if not name.lower().removeprefix("lib").startswith(tuple(LIBRARIES))
    ]
    if unknown:
        sys.exit(f"Leave these out, or give them a notice in {Path(__file__).name}: {', '.join(unknown)}")


def write_notices(folder: Path) -> None:
    shutil.copytree(HERE / "licences", folder)
    for font_licence in (HERE.parents[1] / "assets" / "fonts").glob("LICENSE-*"):
        shutil.copy(font_licence, folder)
    for package in PACKAGES:
        notices = [file for file in distribution(package).files if _NOTICE.fullmatch(file.name)]
        notices = [file for file in notices if file.suffix not in (".py", ".pyc")]
        if not notices:
            sys.exit(f"The package {package} came with no licence.")
        for file in notices:
            name = "-".join([package, *file.parts[2:-1], file.name.removesuffix(".txt")])
            shutil.copy(file.locate(), folder / f"{name}.txt")
    shutil.copy(_pythons_licence(), folder / "python.txt")
    (folder / "ms-toollib-crates.txt").write_text(_crates_of("ms-toollib"), encoding="utf-8")
    if missing := [name for name in LIBRARIES.values() if not (folder / f"{name}.txt").exists()]:
        sys.exit(f"These notices are missing: {', '.join(missing)}")


def _pythons_licence() -> Path:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = [
        file
        for place in places
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt")
        for file in place.glob(name)
    ]
    return found[0] if found else sys.exit("This Python came with no licence file.")


def _crates_of(package: str) -> str:
    """From the bill of materials in its wheel."""
    lines = []
    for file in distribution(package).files:
        if file.name.endswith(".cyclonedx.json"):
            for crate in json.loads(file.read_text(encoding="utf-8"))["components"]:
                licences = ", ".join(licence.get("expression", "") for licence in crate.get("licenses", []))
                lines.append(f"{crate['name']} {crate['version']}: {licences}. {crate.get('author', '')}\n")
    return "".join(lines) or sys.exit(f"The wheel of {package} does not list its crates.")
