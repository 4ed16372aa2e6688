# Build with: pyinstaller tools/minesweeper.spec
# One folder rather than one file, which would unpack itself at every start.
from pathlib import Path

ROOT = Path(SPECPATH).parent

analysis = Analysis(
    [str(ROOT / "minesweeper" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "minesweeper/assets")],
    excludes=["tkinter", "numpy", "setuptools", "pkg_resources", "unittest", "pydoc", "ssl"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="minesweeper")
COLLECT(program, analysis.binaries, analysis.datas, name="minesweeper")
