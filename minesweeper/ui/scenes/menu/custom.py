"""Choosing any size and mine count."""

from functools import partial

from pygame import FRect

from minesweeper.core.grid import MAX_SIDE
from minesweeper.core.setup import MIN_CUSTOM_SIDE, Setup
from minesweeper.play.lookup import Lookup
from minesweeper.play.settings import Family
from minesweeper.solver.generate.depth import why_not_offered
from minesweeper.storage.history import best_times
from minesweeper.text.i18n import N_, _
from minesweeper.text.wording import best_time_text
from minesweeper.ui.context import Context
from minesweeper.ui.keys import Command
from minesweeper.ui.kit.canvas import CENTRE, Canvas, split_across
from minesweeper.ui.kit.scene import Shortcuts
from minesweeper.ui.kit.text import Weight
from minesweeper.ui.kit.theme import Colour
from minesweeper.ui.kit.widgets import Button, Label, Offer, Panel, Style, Touch, Widget
from minesweeper.ui.scenes.menu.parts import MenuFrame, choice_shortcuts
from minesweeper.ui.scenes.screen import Screen

FIELDS = (N_("Columns"), N_("Rows"), N_("Mines"))
MINES = 2
MOST_DIGITS = 5
REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.07  # seconds


class NumberField(Button):
    def draw_content(self, canvas: Canvas, box: FRect, ink: Colour, faint: Colour, touch: Touch) -> None:
        canvas.box(box.inflate(-6, -6), canvas.theme.background, 7)
        canvas.text(self.offer.label, box.inflate(-10, -6), 19, ink, Weight.BOLD, CENTRE)


class CustomBoard(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._records = Lookup(self.table, best_times)
        self.entries = [str(number) for number in context.settings.custom]
        self.focus = FIELDS[0]
        self._held_since = self._last_repeat = context.clock()
        self._typing_in: str | None = None  # the first digit typed in a field replaces what was there

    @property
    def numbers(self) -> list[int]:
        return [int(entry or 0) for entry in self.entries]

    def limits(self, field: int) -> tuple[int, int]:
        if field != MINES:
            return MIN_CUSTOM_SIDE, MAX_SIDE
        width, height = (max(MIN_CUSTOM_SIDE, min(side, MAX_SIDE)) for side in self.numbers[:MINES])
        return 1, width * height - 1

    def problem(self, field: int) -> str:
        least, most = self.limits(field)
        if not least <= self.numbers[field] <= most:
            return _("Must be {least} to {most}", least=least, most=most)
        if field != MINES or self.problem(0) or self.problem(1):
            return ""
        width, height, mines = self.numbers
        return why_not_offered(width, height, mines, self._setup().depth) or ""

    def shortcuts(self) -> Shortcuts:
        return super().shortcuts() | choice_shortcuts(self.context.settings, Family.CUSTOM)

    def update(self) -> bool:
        """A held + or − repeats, faster and faster, so that one button reaches any number."""
        now, held = self.context.clock(), self.held_button
        if not held or held.focusable:
            self._held_since = self._last_repeat = now
            return False
        if now - self._held_since > REPEAT_DELAY and now - self._last_repeat > REPEAT_INTERVAL:
            self._last_repeat = now
            for _repeat in range(int(min(now - self._held_since, 6) ** 3 / 3) + 1):
                self.run(held.offer.action)
        return True

    def handle_key(self, key: str, *, shift: bool) -> None:
        if self.focus not in FIELDS:
            self._typing_in = None
            super().handle_key(key, shift=shift)
            return
        field = FIELDS.index(self.focus)
        if key in tuple("0123456789"):
            kept = self.entries[field] if self._typing_in == self.focus else ""
            self.entries[field] = str(int((kept + key)[:MOST_DIGITS]))
        elif key in ("backspace", "delete"):
            self.entries[field] = self.entries[field][:-1]
        else:
            self._typing_in = None
            if key in ("=", "-", "right", "left"):
                self.run(partial(self._step, field, 1 if key in ("=", "right") else -1))
            elif key == "return":
                self.run(self._start)
            else:
                super().handle_key(key, shift=shift)
            return
        self._typing_in = self.focus
        self.refresh()

    def build(self) -> list[Widget]:
        frame = MenuFrame(self.canvas, with_choices=True)
        panel = frame.cards.inflate(min(0, 600 - frame.cards.w), 0)
        inner = panel.inflate(-40, -28)
        pitch = inner.h / 4
        rows = [FRect(inner.x, inner.y + pitch * (row + 0.5) - 20, inner.w, 40) for row in range(4)]
        widgets = [*frame.heading(_("Custom board")), Panel(panel, 18)]
        for field in range(len(FIELDS)):
            widgets += self._field_row(field, rows[field])
        start = split_across(rows[3], 3, 8)[-1]
        ready = not any(map(self.problem, range(len(FIELDS))))
        widgets.append(
            Button(
                start,
                Offer(_("Start"), self._start, Command.CONFIRM, Style.PRIMARY if ready else Style.PLAIN),
            )
        )
        return [*widgets, *frame.choices(self.context, Family.CUSTOM), self.back_button()]

    def _field_row(self, field: int, row: FRect) -> list[Widget]:
        theme, name = self.canvas.theme, FIELDS[field]
        widgets: list[Widget] = [
            Label(FRect(row.x, row.y, 104, row.h), _(name), 17, theme.text, Weight.MEDIUM)
        ]
        entry = FRect(row.x + 156, row.y, 92, row.h)
        widgets.append(NumberField(entry, Offer(self.entries[field], partial(self._select, name)), name))
        for label, step, x in (("−", -1, entry.x - 46), ("+", 1, entry.right + 6)):
            stepper = Button(
                FRect(x, row.y, 40, row.h),
                Offer(label, partial(self._step, field, step)),
                name + label,
                centred=True,
            )
            stepper.focusable = False  # the field takes the + and − keys
            widgets.append(stepper)
        note = FRect(entry.right + 60, row.y, row.right - entry.right - 60, row.h)
        if problem := self.problem(field):
            widgets.append(Label(note, problem, 14, theme.danger, Weight.MEDIUM))
        elif field == MINES and not (self.problem(0) or self.problem(1)):
            width, height, mines = self.numbers
            share = f"{mines / (width * height):.0%}"
            setup = self._setup()
            records = self._records.get(setup)
            best = best_time_text(records[setup]) if records else " "
            widgets.append(Label(note, _("{share} of the cells", share=share) + f"\n{best}", 14, theme.muted))
        return widgets

    def _select(self, name: str) -> None:
        self.focus, self._typing_in = name, None

    def _step(self, field: int, step: int) -> None:
        least, most = self.limits(field)
        self.entries[field] = str(max(least, min(self.numbers[field] + step, most)))
        self._select(FIELDS[field])

    def _setup(self) -> Setup:
        width, height, mines = self.numbers
        return self.table.setup(width, height, mines, Family.CUSTOM)

    def _start(self) -> None:
        for field, name in enumerate(FIELDS):
            if self.problem(field):
                self._select(name)
                return
        self.context.settings.custom = self._setup()[:3]
        self.play(self.table.new_game(self._setup()))
