# Build with: pyinstaller tools/minesweeper.spec
# One folder rather than one file, which would unpack itself at every start.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

analysis = Analysis(
    [str(ROOT / "minesweeper" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "minesweeper/assets")],
    hiddenimports=collect_submodules("minesweeper"),  # commands are imported by name
    excludes=["tkinter", "numpy", "setuptools", "pkg_resources", "unittest", "pydoc", "ssl"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="minesweeper")
COLLECT(program, analysis.binaries, analysis.datas, name="minesweeper")
