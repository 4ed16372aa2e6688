"""The list of controls."""

from pygame import FRect

from minesweeper.text.i18n import N_, _
from minesweeper.ui.keys import COMMAND_NAMES, DIRECTIONS, PROOF_COMMANDS
from minesweeper.ui.kit.canvas import RIGHT, split_across
from minesweeper.ui.kit.text import Weight
from minesweeper.ui.kit.widgets import Label, Panel, Widget
from minesweeper.ui.scenes.page import PageScreen

MOUSE = (
    (N_("Open a cell"), N_("Left click")),
    (N_("Flag"), N_("Right click, Ctrl+click or a long touch")),
    (N_("Chord"), N_("Click a number, both buttons or the middle one")),
    (N_("Zoom"), N_("Ctrl+wheel")),
    (N_("Pan"), N_("The bars, Alt+drag or Shift+wheel")),
    (N_("In menus"), N_("1, 2, 3, or arrows, Tab and Enter")),
    (
        N_("With a screen reader"),
        N_("Ctrl with A: neighbours, D: need, R: row, T: counter, N: next number, K: next mark"),
    ),
)


class Controls(PageScreen):
    def heading(self) -> str:
        return _("Controls")

    def show_help(self) -> None:
        self.back()

    def body(self, box: FRect) -> list[Widget]:
        theme, keymap = self.canvas.theme, self.context.keymap
        left, right = split_across(box, 2, 12)
        widgets: list[Widget] = [Panel(left), Panel(right)]
        left, right = left.inflate(-36, -24), right.inflate(-36, -24)
        pitch = min(left.h / len(MOUSE), 90)
        for index, (action, gesture) in enumerate(MOUSE):
            top = left.y + index * pitch
            widgets.append(
                Label(FRect(left.x, top, left.w, 26), _(action), 16, theme.accent_text, Weight.BOLD)
            )
            widgets.append(
                Label(FRect(left.x, top + 26, left.w, pitch - 27), _(gesture), 15, theme.text, down=0)
            )
        keys = [(_("Move the cursor"), " ".join(map(keymap.caption, DIRECTIONS)))]
        keys += [
            (_(name), keymap.caption(command))
            for command, name in COMMAND_NAMES.items()
            if command not in (*DIRECTIONS, *PROOF_COMMANDS)
        ]
        pitch = min(right.h / len(keys), 40)
        for index, (action, key) in enumerate(keys):
            row = FRect(right.x, right.y + index * pitch, right.w, pitch)
            widgets.append(Label(FRect(row.x, row.y, row.w - 84, row.h), action, 15, theme.text))
            widgets.append(
                Label(
                    FRect(row.right - 82, row.y, 82, row.h), key, 15, theme.accent_text, Weight.MEDIUM, RIGHT
                )
            )
        return widgets
