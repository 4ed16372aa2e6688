import ast
import gettext
import io
import json
import string

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

from minesweeper.core.setup import mines_text
from minesweeper.resources import asset
from minesweeper.text import i18n
from minesweeper.text.line_breaks import unbreakable_pieces
from minesweeper.ui.kit.text import Typesetter, Weight
from tests.cli.commands import ROOT, minesweeper, refusal

LANGUAGES = ["ru", "uk", "zh"]


def source_messages():
    """Found in the syntax tree, so that a message which the extractor overlooks is missed here."""
    trees = (ast.parse(file.read_text(encoding="utf-8")) for file in (ROOT / "minesweeper").rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    marked = (call.args[0] for call in calls if getattr(call.func, "id", "") in ("_", "N_", "ngettext"))
    return {argument.value for argument in marked if isinstance(argument, ast.Constant)}


def catalogue(language):
    return read_po(io.BytesIO(asset("translations", f"{language}.po").read_bytes()))


def forms(value):
    return [value] if isinstance(value, str) else list(value)


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def test_these_are_all_the_languages():
    assert i18n.languages() == ("en", *LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_translated_with_its_placeholders_and_compiled(language):
    translations = catalogue(language)
    messages = [message for message in translations if message.id]
    assert {forms(message.id)[0] for message in messages} == source_messages()
    for message in messages:
        assert not message.fuzzy
        assert len(forms(message.string)) == (translations.num_plurals if message.pluralizable else 1)
        for text in forms(message.string):
            assert text, message.id
            assert placeholders(text) == placeholders(forms(message.id)[-1]), text
    compiled = io.BytesIO()
    write_mo(compiled, translations)
    stored = asset("translations", f"{language}.mo").read_bytes()
    assert entries(stored) == entries(compiled.getvalue()), "run tools/build_translations.py"


def entries(compiled):
    return {key: text for key, text in gettext.GNUTranslations(io.BytesIO(compiled))._catalog.items() if key}


@pytest.mark.parametrize("weight", Weight)
def test_the_fonts_have_every_glyph_in_its_own_weight(weight):
    texts = [
        text
        for language in LANGUAGES
        for message in catalogue(language)
        if message.id
        for text in forms(message.string)
    ]
    sources = [file.read_text(encoding="utf-8") for file in (ROOT / "minesweeper" / "ui").rglob("*.py")]
    needed = set("".join([*texts, *source_messages(), *sources]).replace("\n", ""))
    faces = {
        face: set(map(chr, TTFont(asset("fonts", f"{face}.otf")).getBestCmap())) for face in weight.value
    }
    assert (needed | set("".join(texts).upper()) - {"\n"}).difference(*list(faces.values())[:2]) == set()
    coverage = json.loads(asset("fonts", "coverage.json").read_text(encoding="utf-8"))
    assert {face: set(coverage[face]) for face in faces} == faces


def test_a_character_that_no_font_has_is_spelt_out():
    typesetter = Typesetter()
    assert typesetter.width("가", 20, Weight.BOLD) == typesetter.width("[U+AC00]", 20, Weight.BOLD)
    assert typesetter.render("王", 20, Weight.BOLD, "#FFFFFF").get_bounding_rect().width > 12


def test_chinese_wraps_between_characters_but_not_before_punctuation():
    assert unbreakable_pieces("雷，A 是（雷）。3BV") == ["雷，", "A ", "是", "（雷）。", "3BV"]


@pytest.mark.parametrize(
    ("language", "expected"),
    [("ru", "1 мина, 3 мины, 11 мин, 21 мина"), ("uk", "1 міна, 3 міни, 11 мін, 21 міна")],
)
def test_plurals(language, expected):
    i18n.set_language(language)
    assert ", ".join(map(mines_text, (1, 3, 11, 21))) == expected


@pytest.mark.parametrize(
    ("variables", "desktop", "expected"),
    [
        ({"LANG": "uk_UA.UTF-8"}, ["ru"], "uk"),
        ({"LANGUAGE": "de:ru", "LANG": "zh_CN"}, [], "ru"),
        ({"LC_ALL": "C"}, ["ru"], "en"),
        ({}, ["fr", "zh"], "zh"),
    ],
)
def test_the_system_language_is_followed(monkeypatch, variables, desktop, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert i18n.system_language(desktop) == expected


def test_solve_speaks_the_chosen_language():
    position = b"3x1x1\n0HH"
    by_flag = minesweeper("solve", "-", "--lang", "ru", stdin=position)
    assert by_flag == minesweeper("solve", "-", stdin=position, LANGUAGE="ru")
    assert "безопасн" in by_flag[1].lower()
    assert "en, ru, uk, zh" in refusal("solve", "-", "--lang", "tlh")
