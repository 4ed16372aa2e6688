import pytest

from tests.play.player import Player


@pytest.fixture
def player():
    player = Player()
    yield player
    player.table.close()
