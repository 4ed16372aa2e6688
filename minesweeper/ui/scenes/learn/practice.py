"""A drill, the idea of a unit, or a moment of a game to look at again."""

from functools import partial

from minesweeper.core.setup import DEPTH_NAMES, Level, Mode, Setup
from minesweeper.play.events import Event, News
from minesweeper.play.practice.puzzle import Response
from minesweeper.play.practice.sitting import IN_A_ROW, DueSitting, SecondLook, Sitting, Unit
from minesweeper.solver.proof.telling.pages import Mark
from minesweeper.text.i18n import _
from minesweeper.text.wording import clock_text
from minesweeper.training.techniques import IDEAS, Technique, picture_page
from minesweeper.ui.board.coach.asking import Asking
from minesweeper.ui.board.coach.marks import draw_marks
from minesweeper.ui.board.coach.page import PageView
from minesweeper.ui.board.coach.panel import CoachPanel
from minesweeper.ui.board.cursor import Cursor
from minesweeper.ui.board.frame import BoardFrame
from minesweeper.ui.board.header import Heading
from minesweeper.ui.board.input import BoardInput
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.context import Context
from minesweeper.ui.keys import Command
from minesweeper.ui.kit.card import Card
from minesweeper.ui.kit.widgets import Offer, Style, Widget
from minesweeper.ui.scenes.screen import Screen
from minesweeper.ui.sound import Effect

PRACTICE_SIDE = 9
SOUNDS = {Response.SAFE: Effect.CASCADE, Response.MINE: Effect.FLAG}


class PuzzleScreen(Screen):
    """Shows the puzzle that a sitting has dealt.

    The next one gets a screen of its own, in this one's place.
    """

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context)
        assert sitting.puzzle, "a puzzle is dealt before it is shown"
        self.sitting, puzzle = sitting, sitting.puzzle
        self.puzzle, self.view = puzzle, BoardView(context.canvas, puzzle.drill.position)
        self.frame = BoardFrame(self, context, self.view, self._draw_board)
        self.cursor = Cursor(self, self.view, context.settings)
        self.input = BoardInput(context, self.cursor, puzzle)
        self.coach_panel = CoachPanel(self, puzzle.coach, puzzle, self.view)
        self.asking = Asking(context, puzzle.coach, self.cursor)
        self.parts = [self.frame, self.cursor, self.input, self.coach_panel, self.asking]
        self._idea = sitting.technique if isinstance(sitting, Unit) and sitting.shows_idea else None
        if self._idea:
            self.parts, self.focus = [self.frame, self.cursor], Command.NEXT_PAGE.name
        self._picture = PageView(self.view, picture_page(self._idea)) if self._idea else None

    def enter(self) -> None:
        super().enter()
        self.puzzle.listeners.append(self._on_event)
        if self.puzzle.right_first_time is None:
            self.puzzle.stopwatch.start()

    def leave(self) -> None:
        super().leave()
        self.puzzle.listeners.remove(self._on_event)
        self.puzzle.stopwatch.stop()

    def update(self) -> bool:
        self.puzzle.stopwatch.read()  # or a long think would be taken for the computer's sleep
        return super().update()

    def build(self) -> list[Widget]:
        heading = Heading(self.back_button(), "")
        if self._idea:
            card = Card(_("The idea"), self._idea.title(), _(IDEAS[self._idea]))
            return self.frame.lay_out(heading, card, [self._next_offer(_("Try it"), ready=True)])
        card = self.coach_panel.card() or self._card()
        if self.puzzle.response is Response.WRONG and self.puzzle.coach.answer:
            card = card._replace(kicker=_("Not this one"), tone=self.canvas.theme.danger)
        elif self._explains_a_mistake:
            heading = heading._replace(caption=self._kicker())
            card = card._replace(footnote=_("Now open a cell that must be safe."))
        offers = [self.coach_panel.hint_offer(), self.asking.offer(), *self._ways_on()]
        return self.frame.lay_out(heading, card, offers, busy=self.puzzle.coach.busy)

    @property
    def _explains_a_mistake(self) -> bool:
        puzzle = self.puzzle
        is_waiting = puzzle.response is None and bool(puzzle.drill.safe)
        return isinstance(self.sitting, SecondLook) and puzzle.coach.answer is not None and is_waiting

    def _next_offer(self, label: str, *, ready: bool) -> Offer:
        deal = partial(self.practise, self.sitting, replacing=True)
        return Offer(label, deal, Command.NEXT_PAGE, Style.PRIMARY if ready else Style.PLAIN)

    def _ways_on(self) -> list[Offer]:
        sitting, solved = self.sitting, self.puzzle.solved
        if not sitting.is_over:
            return [self._next_offer(_("Next") if solved else _("Skip"), ready=solved)]
        done = Offer(_("Done"), self.back, Command.NEXT_PAGE, Style.PRIMARY if solved else Style.PLAIN)
        if not isinstance(sitting, Unit):
            return [done]
        return [self._next_offer(_("One more"), ready=False)._replace(command=Command.SAME_BOARD), done]

    def _card(self) -> Card:
        sitting, puzzle, theme = self.sitting, self.puzzle, self.canvas.theme
        if isinstance(sitting, Unit) and sitting.is_over:
            depth = _(DEPTH_NAMES[sitting.technique.depth])
            game = Offer(
                _("Play: {depth}", depth=depth),
                partial(self._play_for_real, sitting.technique),
                Command.FIRST,
            )
            body = _("It will come back for practice now and then. Try it in a real game?")
            return Card(self._kicker(), _("You have it"), body, tone=theme.good, offers=(game,))
        if puzzle.response is Response.ALREADY_OPEN:
            return Card(self._kicker(), _("That cell is open"), _("Choose a covered cell."))
        if puzzle.response is Response.ALREADY_FLAGGED:
            return Card(self._kicker(), _("That mine is known"), _("Choose a cell that has no flag."))
        if puzzle.solved:
            body = (
                _("That cell is certainly safe.")
                if puzzle.response is Response.SAFE
                else _("That is certainly a mine.")
            )
            if isinstance(sitting, DueSitting) and sitting.is_over:
                tally = sitting.tally
                body += "\n\n" + _(
                    "That is all for now: {right} of {tries} right.", right=tally.right, tries=tally.tries
                )
            return Card(self._kicker(), _("Right"), body, tone=theme.good)
        return Card(self._kicker(), *self._task())

    def _task(self) -> tuple[str, str]:
        sitting = self.sitting
        if not self.puzzle.drill.safe:
            return _("No safe cell was found"), _("Ask for a hint to see the best guess.")
        if not isinstance(sitting, SecondLook):
            return _("Find a certain cell"), _(
                "Open a cell that must be safe, or flag one that must be a mine."
            )
        if self.puzzle.response is Response.MINE:
            return _("Find the safe move"), _("That is certainly a mine.")
        return _("Find the safe move"), _("This is the board as you saw it. Open a cell that must be safe.")

    def _kicker(self) -> str:
        sitting = self.sitting
        if isinstance(sitting, Unit):
            return f"{sitting.technique.title()} · {sitting.in_a_row}/{IN_A_ROW}"
        if isinstance(sitting, SecondLook):
            return _("Review") + " · " + clock_text(sitting.moments[sitting.index].time)
        assert isinstance(sitting, DueSitting)
        source = _("From your game") if sitting.cards[sitting.index].position else _("Drill")
        return f"{source} · {sitting.index + 1}/{len(sitting.cards)}"

    def _draw_board(self) -> None:
        self.view.draw_cells()
        if self._picture:
            self._picture.draw()
            return
        self.input.draw()
        found = self.puzzle.found.items()
        draw_marks(
            self.view, {cell: Mark.SAFE if said is Response.SAFE else Mark.STRIPED for cell, said in found}
        )
        self.coach_panel.draw()
        self.cursor.draw()

    def _on_event(self, event: Event) -> None:
        if event is News.ANSWERED and self.puzzle.response in SOUNDS:
            self.context.speaker.play(SOUNDS[self.puzzle.response])
        self.refresh()

    def _play_for_real(self, technique: Technique) -> None:
        mines = Level.NORMAL.mines(PRACTICE_SIDE, PRACTICE_SIDE)
        setup = Setup(PRACTICE_SIDE, PRACTICE_SIDE, mines, Mode.NO_GUESS, depth=technique.depth)
        self.play_anew(setup)
