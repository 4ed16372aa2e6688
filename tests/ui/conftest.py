import pytest

from tests.ui.driver import Driver


@pytest.fixture
def ui():
    driver = Driver()
    yield driver
    driver.manager.close()
