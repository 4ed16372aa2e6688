from itertools import combinations

import pytest

from minesweeper.play.settings import THEME_NAMES
from minesweeper.text.i18n import languages
from minesweeper.ui.kit.widgets import Label, Picture
from tests.ui.driver import Driver
from tests.ui.tour import tour

# A theme changes no sizes, so each is paired with one language.
CASES = [
    (language, size, theme)
    for language, theme in zip(languages(), [*THEME_NAMES] * 9, strict=False)
    for size in [(480, 400), (1920, 1080)]
]
CASES += [("ru", size, "dark") for size in [(960, 640), (481, 900), (1400, 400)]]


@pytest.mark.parametrize(("language", "size", "theme"), CASES)
def test_no_text_overflows_and_no_buttons_overlap_on_any_screen(language, size, theme):
    ui, faults = Driver(size, overrides={"language": language, "theme": theme}), set()
    canvas = ui.context.canvas
    window = ui.surface.get_rect().inflate(2, 2)
    for state in tour(ui):
        for text, box, fit in ui.drawn_text():
            if text and (fit.cut or not window.contains(canvas.pixels(box))):
                faults.add(f"{ui.name}: {text!r} does not fit")
        for one, other in combinations(ui.scene.buttons, 2):
            if one.box.inflate(-1, -1).colliderect(other.box) or one.name == other.name:
                faults.add(f"{state}: {one.name} overlaps {other.name}")
        for label in ui.scene.widgets:
            if isinstance(label, Label) and label.text:
                under = [
                    button for button in ui.scene.buttons if label.box.inflate(-2, -2).colliderect(button.box)
                ]
                faults |= {f"{ui.name}: {label.text!r} lies under {button.name}" for button in under}
        if view := getattr(ui.scene, "view", None):
            covering = [
                widget
                for widget in ui.scene.widgets
                if not isinstance(widget, Picture)
                and canvas.pixels(widget.box).inflate(-2, -2).colliderect(view.viewport.shown)
            ]
            faults |= {f"{state}: {widget} covers the board" for widget in covering}
    ui.manager.close()
    assert not faults, "\n".join(sorted(faults))
