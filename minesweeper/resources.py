"""Where the bundled assets are."""

from pathlib import Path


def asset(*parts: str) -> Path:
    """Wheels and the executable hold the assets inside the package, a checkout beside it."""
    package = Path(__file__).resolve().parent
    inside = package / "assets"
    return (inside if inside.is_dir() else package.parent / "assets").joinpath(*parts)
