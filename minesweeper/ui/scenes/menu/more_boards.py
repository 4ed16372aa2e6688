"""Beginner, Intermediate and Expert, and the way to a custom board."""

from functools import partial

from minesweeper.core.setup import NAMED_BOARDS, OLD_BEGINNER, mines_text
from minesweeper.play.history import best_times
from minesweeper.play.settings import Family
from minesweeper.text.i18n import _
from minesweeper.text.wording import best_time_text
from minesweeper.ui.context import Context
from minesweeper.ui.destinations import Place
from minesweeper.ui.keys import NAMED_CHOICES, Command
from minesweeper.ui.kit.canvas import split_across
from minesweeper.ui.kit.scene import Shortcuts
from minesweeper.ui.kit.widgets import Button, Offer, Style, Widget
from minesweeper.ui.scenes.menu.parts import BoardCard, MenuFrame, choice_shortcuts
from minesweeper.ui.scenes.screen import Screen


def named_offers(screen: Screen) -> list[Offer]:
    """Each starts its game at once."""

    def start(board: tuple[int, int, int]) -> None:
        screen.play(screen.table.new_game(screen.table.setup(*board, Family.NAMED)))

    offers = [
        Offer(_(name), partial(start, board), command)
        for (name, board), command in zip(NAMED_BOARDS.items(), NAMED_CHOICES, strict=True)
    ]
    return [
        *offers,
        Offer("8 × 8", partial(start, OLD_BEGINNER), Command.OLD_BEGINNER, spoken=_("Beginner") + " 8 × 8"),
    ]


class MoreBoards(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._records = best_times(self.table)
        self.focus = Command.BEGINNER.name

    def shortcuts(self) -> Shortcuts:
        return super().shortcuts() | choice_shortcuts(self.context.settings, Family.NAMED)

    def build(self) -> list[Widget]:
        frame = MenuFrame(self.canvas, with_choices=True)
        widgets = frame.heading(_("More boards"))
        setups = [self.table.setup(*board, Family.NAMED) for board in NAMED_BOARDS.values()]
        records = self._records.get(*setups)
        *named, old_beginner = named_offers(self)
        for setup, offer, box in zip(setups, named, split_across(frame.cards, 3, frame.gap), strict=True):
            best = best_time_text(records[setup]) if records else " "
            details = f"{setup.width} × {setup.height} · {mines_text(setup.mine_count)}\n{best}"
            widgets.append(BoardCard(box, offer, setup[:2], setup.mine_count, details))
        back = self.back_button()
        corner = back.box.move_to(right=self.canvas.width - back.box.x, h=34)
        custom = Offer(_("Custom"), partial(self.go, Place.CUSTOM_BOARD), Command.CUSTOM, Style.PLAIN)
        return [
            *widgets,
            *frame.choices(self.context, Family.NAMED),
            Button(corner, custom),
            Button(corner.move(0, corner.h + 6), old_beginner),
            back,
        ]
