import doctest
import re

import pytest

import minesweeper
from tests.cli.commands import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_api_examples_run_and_cover_the_public_names():
    page = ROOT / "docs" / "python-api.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 15) == (0, True)
    imported = re.findall(r"from minesweeper import (.*)", page.read_text(encoding="utf-8"))
    assert sorted(", ".join(imported).split(", ")) == sorted(minesweeper.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
