import pytest

from tests.ui.driver import Driver


@pytest.fixture
def ui():
    return Driver()
