"""The game itself."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from minesweeper.core.attempt import Attempt, Origin
from minesweeper.core.grid import Cell
from minesweeper.core.moves import Action, Move, PointerSample
from minesweeper.core.replay import Replay
from minesweeper.core.setup import Setup
from minesweeper.solver.generate.laying import lay_mines
from minesweeper.solver.proof.steps import Mark
from minesweeper.text.i18n import _
from minesweeper.ui import art
from minesweeper.ui.autosave import Autosave
from minesweeper.ui.board.face import Face
from minesweeper.ui.board.marks import draw_marks
from minesweeper.ui.canvas import Point
from minesweeper.ui.card import Card
from minesweeper.ui.coach import Coach
from minesweeper.ui.context import Context
from minesweeper.ui.game_cards import no_board_card, pause_card, progress_card
from minesweeper.ui.game_result import GameResult
from minesweeper.ui.keys import Command
from minesweeper.ui.scene import POINTER_EVENTS, Scene, Shortcuts
from minesweeper.ui.scenes.play_scene import PlayScene
from minesweeper.ui.task import Task
from minesweeper.ui.widgets import Button, Offer, Style

LATE_CLICK = 0.6  # seconds in which a click meant for a cell cannot hit a button that has taken its place
TRAIL_INTERVAL = 60  # milliseconds between samples of the pointer


class Game(PlayScene):
    is_returned_to = True

    def __init__(
        self, context: Context, parent: Scene | None, attempt: Attempt, seed: int | None = None
    ) -> None:
        super().__init__(context, parent and parent.home, attempt.board)
        self.attempt = context.attempt = attempt
        self.paused = False
        self.coach = Coach(self.view, self._mark_assisted)
        self.coach.last_cell = attempt.last_cell
        self.result: GameResult | None = None
        self.cursor = self.view.viewport.of_interest = attempt.last_cell or attempt.start or self.cursor
        self._late_clicks = (pygame.Rect(), 0.0)  # where the cells were when the game ended, and until when
        self._autosave = Autosave(context.store, attempt)
        self._seed = context.rng.getrandbits(64) if seed is None else seed
        self._laying: Task[tuple[frozenset[Cell], Cell]] = Task()
        self._held_input: list[Callable[[], None]] = []  # what came while the mines were being laid

    @classmethod
    def fresh(cls, context: Context, parent: Scene | None, setup: Setup, seed: int | None = None) -> "Game":
        origin = Origin.RANDOM if seed is None else Origin.SEED
        return cls(context, parent, Attempt(context.board, setup, context.clock, origin), seed)

    @classmethod
    def continued(
        cls,
        context: Context,
        parent: Scene,
        setup: Setup,
        replay: Replay,
        moves: int,
        time: int,
        start: Cell | None,
    ) -> "Game":
        """Go on from a moment of a finished game, whose own result stands."""
        attempt = Attempt(context.board, setup, context.clock, Origin.CONTINUED, replay.layout.mines, start)
        attempt.replace_moves(replay.moves[:moves])
        attempt.trail = [sample for sample in replay.trail if sample.time <= time]
        attempt.stopwatch.stop_at(time if attempt.started else 0)
        return cls(context, parent, attempt)

    @property
    def takes_moves(self) -> bool:
        return not (self.attempt.finished or self.paused)

    def enter(self) -> None:
        super().enter()
        self._set_paused(self.paused)
        if self.result:
            self.result.debrief.resume()

    def leave(self) -> None:
        super().leave()
        self.attempt.stopwatch.stop()
        if self.context.attempt is self.attempt:  # or the shared board already belongs to the next game
            self._autosave.save()
        if self.result:
            self.result.debrief.suspend()

    def busy(self) -> bool:
        return any(work and work.busy for work in (self._laying, self.coach, self.result))

    def update(self) -> bool:
        arrived = bool(self.result and self.result.update()) | self._collect_mines() | self.coach.update()
        if arrived:
            self.refresh()
        self._autosave.keep_time()
        return super().update() or arrived

    def handle_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self._set_paused(True)
        elif event.type in POINTER_EVENTS:
            area, until = self._late_clicks
            if self.context.clock() < until and area.collidepoint(event.pos):
                return
            self._note_pointer(event.pos, always=event.type != pygame.MOUSEMOTION)
        super().handle_event(event)

    def _note_pointer(self, pixel: Point, *, always: bool) -> None:
        trail, now = self.attempt.trail, self.time()
        due = self.attempt.started and (not trail or now - trail[-1].time >= TRAIL_INTERVAL)
        if self.takes_moves and (due or always):
            trail.append(PointerSample.at(now, *self.view.viewport.point_at(pixel)))

    def deliver(self, handle: Callable[[], None]) -> None:
        if self._laying.busy:
            self._held_input.append(handle)
        else:
            super().deliver(handle)

    def play(self, move: Move) -> None:
        attempt = self.attempt
        self.refresh()
        if move.cell and attempt.needs_mines(move):
            self._laying.start(partial(_lay, attempt.setup, move.cell, self._seed))
            self._collect_mines()
            return
        changed = attempt.play(move)
        self.view.viewport.of_interest = move.cell
        self.show_move(move, changed)
        if attempt.finished:
            self.pointer.release_all()
            self.coach.close()
            self._late_clicks = (self.view.viewport.shown, self.context.clock() + LATE_CLICK)
            self.result = GameResult(self, attempt, self.coach, self._autosave, self._retry)
            return
        self._autosave.save()
        if changed:
            self.coach.board_changed(move.cell, only_flags=move.action in (Action.FLAG, Action.MARK))

    def _collect_mines(self) -> bool:
        if not self._laying.poll():
            return False
        held, self._held_input = self._held_input, []
        if self._laying.result:
            mines, start = self._laying.result
            self.attempt.lay(mines, start)
            self.play(Move(Action.OPEN, start))
            for handle in held:
                self.deliver(handle)
        else:
            self.pointer.release_all()
        return True

    def _mark_assisted(self) -> None:
        self.attempt.assisted = True
        self._autosave.save()

    def _set_paused(self, paused: bool) -> None:
        running = self.attempt.started and not self.attempt.finished
        self.paused = paused and running
        if running:
            self.attempt.stopwatch.stop() if paused else self.attempt.stopwatch.start()
            self._autosave.save()
        self.pointer.release_all()
        self.refresh()

    def _undo(self) -> None:
        self.attempt.undo()
        self._autosave.save()
        self.view.effects.clear()
        self.coach.board_changed(self.attempt.last_cell)

    def _new_board(self, setup: Setup | None = None) -> None:
        self.go(Game.fresh(self.context, self, setup or self.attempt.setup))

    def _same_board(self) -> None:
        if layout := self.board.layout:
            old, context = self.attempt, self.context
            attempt = Attempt(context.board, old.setup, context.clock, Origin.REPEAT, layout.mines, old.start)
            self.go(Game(context, self, attempt))

    def _retry(self) -> None:
        old, replay = self.attempt, Replay.of(self.attempt)
        moves = len(replay.moves) - 1
        self.go(Game.continued(self.context, self, old.setup, replay, moves, replay.time, old.start))

    def time(self) -> int:
        return self.attempt.stopwatch.read()

    def clock_note(self) -> str:
        return _("assisted") if self.attempt.assisted else ""

    def caption(self) -> str:
        return self.attempt.setup.name()

    def back_label(self) -> str:
        return _("Menu")

    def face_button(self, box: FRect) -> Button:
        return Face(box, self._new_board, self.board, self.pointer)

    def shortcuts(self) -> Shortcuts:
        return super().shortcuts() | (self.result.shortcuts() if self.result else {})

    def offers(self) -> list[Offer]:
        """While a game runs the buttons keep their places, so that the board keeps its size."""
        attempt, coach = self.attempt, self.coach
        new = Offer(_("New game"), self._new_board, Command.NEW_GAME)
        same = Offer(_("Same board"), self._same_board, Command.SAME_BOARD)
        if self.result:
            return [new._replace(style=Style.PRIMARY), same, *self.result.offers()]
        playing = attempt.started and not self.paused
        pause = Offer(
            _("Resume") if self.paused else _("Pause"),
            partial(self._set_paused, not self.paused),
            Command.PAUSE,
        )
        return [
            coach.hint_offer().only_if(playing),
            coach.odds_offer().only_if(playing),
            Offer(_("Undo"), self._undo, Command.UNDO).only_if(playing and attempt.can_undo),
            pause._replace(style=Style.PRIMARY) if self.paused else pause.only_if(playing),
            new,
            same.only_if(self.board.layout is not None),
        ]

    def card(self) -> Card:
        if self.paused:
            return pause_card()
        if card := self.coach.card():
            return card
        if self.result:
            return self.result.card()
        if error := self._laying.error:
            return no_board_card(self.attempt.setup, str(error), self._new_board)._replace(
                tone=self.canvas.theme.danger
            )
        return progress_card(self.attempt, laying=self._laying.busy)

    def draw_board(self) -> None:
        if not self.paused:
            super().draw_board()
            return
        canvas, shown = self.canvas, self.view.viewport.shown
        picture = art.icon("pause", min(canvas.px(96), *shown.size), canvas.theme.muted)
        art.blit_centred(canvas.surface, picture, shown.center)

    def draw_marks(self) -> None:
        if self.attempt.start and not self.attempt.started:
            draw_marks(self.view, {self.attempt.start: Mark.TARGET})
        self.coach.draw()
        if self.result and not self.coach.stage:
            self.result.debrief.draw(self.view)


def _lay(setup: Setup, start: Cell, seed: int) -> tuple[frozenset[Cell], Cell]:
    return lay_mines(
        setup.width, setup.height, setup.mine_count, start=start, mode=setup.mode, seed=seed
    ), start
