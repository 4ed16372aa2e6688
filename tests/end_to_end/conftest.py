import os
import shutil

import pytest

from tests.end_to_end.desktop import Desktop


@pytest.fixture
def desktop(tmp_path):
    if missing := [tool for tool in ("Xvfb", "xdotool", "xwininfo") if not shutil.which(tool)]:
        give_up = pytest.fail if os.environ.get("MINESWEEPER_REQUIRE_XVFB") else pytest.skip
        give_up(f"a real window needs {', '.join(missing)}")
    desktop = Desktop(tmp_path)
    yield desktop
    desktop.close()
