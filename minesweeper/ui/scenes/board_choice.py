"""The first screen. Other scenes are imported when they are chosen, to keep start-up short."""

from functools import partial

from minesweeper.core.attempt import Attempt
from minesweeper.core.setup import PRESET_SIDES, Setup, mines_text
from minesweeper.storage import history
from minesweeper.text.i18n import _, ngettext
from minesweeper.text.wording import clock_text
from minesweeper.ui.canvas import split_across
from minesweeper.ui.card import button_row
from minesweeper.ui.context import Context
from minesweeper.ui.keys import CHOICES, Command
from minesweeper.ui.scene import Scene
from minesweeper.ui.scenes.menu_parts import BoardCard, MenuFrame
from minesweeper.ui.widgets import Button, Offer, Style, Widget


class BoardChoice(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = dict(zip(PRESET_SIDES, CHOICES, strict=True))[context.settings.side].name
        self._stored: history.Entry | None = None

    def enter(self) -> None:
        super().enter()
        self._look_for_a_game()

    def _look_for_a_game(self) -> None:
        context = self.context
        self._stored = context.store.read(history.in_progress)
        if context.attempt:
            from minesweeper.storage.games import moves_when_displaced

            if context.store.read(partial(moves_when_displaced, writer=context.attempt.identity)) == len(
                context.attempt.moves
            ):
                context.attempt = None  # another window has carried on with it

    def build(self) -> list[Widget]:
        frame = MenuFrame(self.canvas)
        widgets = frame.heading(_("Choose a board"))
        for side, command, box in zip(
            PRESET_SIDES, CHOICES, split_across(frame.cards, 3, frame.gap), strict=True
        ):
            offer = Offer(f"{side} × {side}", partial(self._choose, side, command), command)
            widgets.append(BoardCard(box, offer, side, 0, ngettext("{n} cell", "{n} cells", side * side)))
        left, middle, right = split_across(frame.controls, 3, frame.gap)
        custom = Offer(_("Custom board"), self._customise, Command.CUSTOM)
        if unfinished := self._unfinished():
            setup, time = unfinished
            game = f"{setup.width} × {setup.height} · {mines_text(setup.mine_count)} · {clock_text(time)}"
            label = _("Continue {game}", game=game)
            widgets += [
                Button(left.union(middle), Offer(label, self._continue, Command.CONTINUE)),
                Button(right, custom),
            ]
        else:
            widgets.append(Button(middle, custom))
        links = [
            Offer(_("How to play"), self.show_help, Command.HELP, Style.QUIET),
            Offer(_("Statistics"), self._show_statistics, Command.STATISTICS, Style.QUIET),
            Offer(_("Open file"), self._show_files, Command.OPEN_FILE, Style.QUIET),
            Offer(_("Settings"), self._show_settings, Command.SETTINGS, Style.QUIET),
        ]
        return widgets + button_row(links, frame.links, 4)

    def _choose(self, side: int, command: Command) -> None:
        from minesweeper.ui.scenes.level_choice import LevelChoice

        self.context.settings.side, self.focus = side, command.name
        self.go(LevelChoice(self.context, self))

    def _customise(self) -> None:
        from minesweeper.ui.scenes.custom import CustomBoard

        self.go(CustomBoard(self.context, self))

    def _attempt_in_hand(self) -> Attempt | None:
        """This window's own game comes first, and can be continued even if it could not be saved."""
        attempt = self.context.attempt
        return attempt if attempt and attempt.in_progress else None

    def _unfinished(self) -> tuple[Setup, int] | None:
        if attempt := self._attempt_in_hand():
            return attempt.setup, attempt.stopwatch.read()
        return (self._stored.setup, self._stored.time) if self._stored else None

    def _continue(self) -> None:
        from minesweeper.ui.autosave import resume
        from minesweeper.ui.scenes.game import Game

        self._look_for_a_game()
        if attempt := self._attempt_in_hand() or (self._stored and resume(self.context, self._stored.number)):
            self.go(Game(self.context, self, attempt))

    def _show_statistics(self) -> None:
        from minesweeper.ui.scenes.statistics import Statistics

        self.go(Statistics(self.context, self))

    def _show_files(self) -> None:
        from minesweeper.ui.scenes.open_file import OpenFile

        self.go(OpenFile(self.context, self))

    def _show_settings(self) -> None:
        from minesweeper.ui.scenes.settings_screen import SettingsScreen

        self.go(SettingsScreen(self.context, self))
