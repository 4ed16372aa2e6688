"""The mode and the depth, as each group of boards offers them."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from minesweeper.core.setup import DEPTH_NAMES, MODE_NAMES, Mode, Setup
from minesweeper.play.history import best_times
from minesweeper.play.settings import Family
from minesweeper.text.i18n import _
from minesweeper.text.wording import best_time_text
from minesweeper.ui.context import Context
from minesweeper.ui.keys import Command
from minesweeper.ui.kit.canvas import CENTRE, split_across
from minesweeper.ui.kit.scene import Part, Shortcuts
from minesweeper.ui.kit.text import Weight
from minesweeper.ui.kit.widgets import Button, Label, Panel, Widget, one_of
from minesweeper.ui.scenes.menu.parts import MenuFrame


class _Choice(NamedTuple):
    field: str  # of a `Dealing`
    names: Mapping[Any, str]
    command: Command  # steps through them


MODES = _Choice("mode", MODE_NAMES, Command.NEXT_MODE)
DEPTHS = _Choice("depth", DEPTH_NAMES, Command.NEXT_DEPTH)


class DealingChoice(Part):
    """The rows under the cards of a menu, and the kinds of game and the records that follow from them."""

    def __init__(self, context: Context, family: Family) -> None:
        self._context, self._settings, self._family = context, context.settings, family
        self._records = best_times(context.table)

    def setup(self, width: int, height: int, mines: int) -> Setup:
        return self._context.table.setup(width, height, mines, self._family)

    def record_texts(self, *setups: Setup) -> list[str]:
        """A space keeps the place of each until the database has answered."""
        records = self._records.get(*setups)
        return [best_time_text(records[setup]) if records else " " for setup in setups]

    def shortcuts(self) -> Shortcuts:
        return {choice.command: partial(self._step, choice) for choice in self._choices()}

    def lay_out(self, frame: MenuFrame) -> list[Widget]:
        """A row for each choice, and then a line that says what to expect."""
        rules, choices = self.setup(0, 0, 0), self._choices()
        rows, promise = (frame.controls, frame.depths, frame.promise), rules.promise()
        if rules.strict:
            promise += "\n" + _("Strict rule: opening a cell that is not provably safe ends the game.")
        widgets = [
            widget for choice, row in zip(choices, rows, strict=False) for widget in self._row(choice, row)
        ]
        muted = self._context.canvas.theme.muted
        return [*widgets, Label(rows[len(choices)], promise, 15, muted, Weight.MEDIUM, CENTRE, live=True)]

    def _choices(self) -> list[_Choice]:
        return [MODES, DEPTHS] if self._chosen(MODES) is Mode.NO_GUESS else [MODES]

    def _row(self, choice: _Choice, row: FRect) -> list[Widget]:
        track = row.inflate(min(0, 495 - row.w), 0)
        boxes = split_across(track.inflate(-8, -8), len(choice.names), 2)
        widgets: list[Widget] = [Panel(track, 12)]
        names = {value: _(name) for value, name in choice.names.items()}
        offers = one_of(names, self._chosen(choice), partial(self._choose, choice))
        widgets += map(Button, boxes, offers, (value.value for value in names))
        key, muted = self._context.keymap.caption(choice.command), self._context.canvas.theme.muted
        return [*widgets, Label(FRect(track.right + 10, track.y, 24, track.h), key, 12, muted, Weight.MEDIUM)]

    def _chosen(self, choice: _Choice) -> object:
        return getattr(self._settings.dealing[self._family], choice.field)

    def _step(self, choice: _Choice) -> None:
        values = list(choice.names)
        self._choose(choice, values[(values.index(self._chosen(choice)) + 1) % len(values)])

    def _choose(self, choice: _Choice, value: Any) -> None:
        dealing = self._settings.dealing[self._family]
        self._settings.set_dealing(self._family, dealing._replace(**{choice.field: value}))
