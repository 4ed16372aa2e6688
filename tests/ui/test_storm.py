import gc
import sys

import pytest

from minesweeper.ui.kit.scene import Scene
from tests.ui.driver import Driver
from tests.ui.storm import storm


@pytest.mark.parametrize("seed", [1, 2])
def test_random_events_raise_nothing_and_leave_no_scenes_behind(ui, tmp_path, monkeypatch, seed):
    for variable in ("HOME", "USERPROFILE"):  # where the file screen starts
        monkeypatch.setenv(variable, str(tmp_path))
    assert len(set(storm(ui, tmp_path, seed, 1500))) >= 6
    gc.collect()
    assert sum(isinstance(thing, Scene) and thing.context is ui.context for thing in gc.get_objects()) <= 8


def test_a_storm_can_be_repeated_from_its_seed(tmp_path, monkeypatch):
    def states(run, switch_interval):
        home = tmp_path / run
        home.mkdir()
        for variable in ("HOME", "USERPROFILE"):
            monkeypatch.setenv(variable, str(home))
        ui, usual = Driver(folder=tmp_path / f"data-{run}"), sys.getswitchinterval()
        sys.setswitchinterval(switch_interval)
        try:
            return [
                (name, str(ui.context.board.position()), [button.name for button in ui.scene.buttons])
                for name in storm(ui, home, 3, 500)
            ]
        finally:
            sys.setswitchinterval(usual)
            ui.manager.close()

    first = states("a", 0.05)
    assert first == states("b", 0.0001)
    assert len({(name, position) for name, position, _buttons in first}) > 10
