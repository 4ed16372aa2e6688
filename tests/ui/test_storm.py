import gc

import pytest

from minesweeper.ui.kit.scene import Scene
from tests.ui.storm import storm


@pytest.mark.parametrize("seed", [1, 2])
def test_random_events_raise_nothing_and_leave_no_scenes_behind(ui, tmp_path, monkeypatch, seed):
    for variable in ("HOME", "USERPROFILE"):  # where the file screen starts
        monkeypatch.setenv(variable, str(tmp_path))
    assert len(set(storm(ui, tmp_path, seed, 1500))) >= 6
    gc.collect()
    assert sum(isinstance(thing, Scene) and thing.context is ui.context for thing in gc.get_objects()) <= 8
