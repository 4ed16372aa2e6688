"""Watching a game again."""

from functools import partial

from pygame import FRect

from minesweeper.core.grid import Cell
from minesweeper.core.metrics import Figures
from minesweeper.core.moves import Move
from minesweeper.core.replay import Replay
from minesweeper.core.setup import Setup
from minesweeper.text.i18n import _
from minesweeper.ui import art
from minesweeper.ui.card import Card
from minesweeper.ui.coach import Coach
from minesweeper.ui.context import Context
from minesweeper.ui.debrief import Debrief
from minesweeper.ui.keys import Command
from minesweeper.ui.playback import Playback
from minesweeper.ui.scene import Scene, Shortcuts
from minesweeper.ui.scenes.board_scene import BoardScene
from minesweeper.ui.sharing import Sharing
from minesweeper.ui.timeline import Timeline
from minesweeper.ui.widgets import Button, Offer, Style, Widget
from minesweeper.ui.wording import result_figures

LONGEST_FRAME = 0.25  # seconds; a stall does not skip part of the game


class ReplayViewer(BoardScene):
    footer = 46

    def __init__(
        self, context: Context, parent: Scene, replay: Replay, figures: Figures, setup: Setup | None = None
    ) -> None:
        self.playback = Playback(replay)
        super().__init__(context, parent, self.playback.attempt.board)
        self.replay, self.setup = replay, setup
        self.coach = Coach(self.view)
        start = replay.first_cell
        self._safe_start = None if start in replay.layout.mines else start
        self.debrief = Debrief(replay, figures, start, all_guesses=True)
        self._sharing = Sharing(self, replay, start)
        self.playing = True
        self._last_frame = context.clock()

    def enter(self) -> None:
        super().enter()
        self.debrief.resume()

    def leave(self) -> None:
        self.debrief.suspend()

    def busy(self) -> bool:
        return self.coach.busy or self.debrief.busy

    def update(self) -> bool:
        now, playback, was_playing = self.context.clock(), self.playback, self.playing
        elapsed, self._last_frame = min(now - self._last_frame, LONGEST_FRAME), now
        if self.playing:
            self._show(playback.seek(playback.time + elapsed * 1000 * playback.speed))
            self.playing = not playback.at_end
        if (arrived := self.coach.update() | self.debrief.update()) or was_playing != self.playing:
            self.refresh()
        return super().update() or arrived or was_playing

    def time(self) -> int:
        return round(self.playback.time)

    def caption(self) -> str:
        if self.setup:
            return self.setup.name()
        name = self.canvas.shortened(self.replay.player, 150, 14)
        return " · ".join(filter(None, [name, self.replay.setup.board_name()]))

    def shortcuts(self) -> Shortcuts:
        return super().shortcuts() | {
            Command.PLAY: self._toggle,
            Command.PAUSE: self._toggle,
            Command.COPY: self._sharing.copy_link,
            Command.TO_START: partial(self._step, -len(self.replay.moves)),
            Command.TO_END: partial(self._seek, self.replay.time),
        }

    def build(self) -> list[Widget]:
        widgets, canvas = super().build(), self.canvas
        margin = 12 if canvas.compact else 30
        x, top = margin, canvas.height - margin - 36
        transport = [
            (
                Offer(_("Pause") if self.playing else _("Play"), self._toggle, Command.PLAY, Style.PRIMARY),
                132,
            ),
            (Offer("←", partial(self._step, -1), Command.STEP_BACK), 40),
            (Offer("→", partial(self._step, 1), Command.STEP_FORWARD), 40),
            (Offer(f"{self.playback.speed:g}×", self.playback.next_speed, Command.SPEED), 76),
        ]
        for offer, width in transport:
            widgets.append(Button(FRect(x, top, width, 36), offer, centred=width == 40))
            x += width + 6
        bar = FRect(x, top, canvas.width - margin - x, 36)
        return [*widgets, Timeline(bar, self.playback, self.debrief.guesses or [], self._seek)]

    def offers(self) -> list[Offer]:
        open_to_play = not self.playback.attempt.finished
        return [
            self.coach.hint_offer()._replace(action=self._hint).only_if(open_to_play),
            self.coach.odds_offer().only_if(open_to_play),
            Offer(_("Play from here"), self._play_from_here, Command.CONFIRM).only_if(open_to_play),
            self._sharing.offer(),
        ]

    def card(self) -> Card:
        if self.playback.attempt.finished:
            return self.debrief.card(self.canvas.theme)
        legend = _("On the timeline, a cross marks a needless guess and a ring a forced one.")
        title = self.replay.player or self.replay.setup.board_name()
        figures = result_figures(self.debrief.figures)
        return self.coach.card() or Card(
            _("Replay"),
            title,
            legend if self.debrief.guesses else "",
            figures=figures,
            title_is_name=True,
            optional=True,
        )

    def draw_board(self) -> None:
        view, canvas = self.view, self.canvas
        view.draw_cells()
        view.effects.draw(canvas.surface, view.viewport, view.tiles)
        self.debrief.draw(view) if self.playback.attempt.finished else self.coach.draw()
        if point := self.playback.pointer():
            tip = [
                origin + cells * view.viewport.cell_size
                for origin, cells in zip(view.viewport.origin, point, strict=True)
            ]
            canvas.surface.blit(art.icon("pointer", canvas.px(26), "#FFFFFF"), (tip[0] - 2, tip[1] - 2))

    def _show(self, made: list[tuple[Move, list[Cell]]], *, went_back: bool = False) -> None:
        if went_back or len(made) > 3:
            self.view.effects.clear()
        else:
            for move, changed in made:
                self.show_move(move, changed)
        if went_back or any(changed for _move, changed in made):
            self.coach.board_changed(self.playback.attempt.last_cell)
            if cell := self.playback.attempt.last_cell:
                self.view.viewport.reveal(cell)
            self.refresh()

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self.playback.at_end:
            self.playback.rewind()
            self._show([], went_back=True)

    def _seek(self, time: float) -> None:
        self.playing, before = False, self.playback.index
        made = self.playback.seek(time)
        self._show(made, went_back=self.playback.index < before)
        self.refresh()

    def _step(self, moves: int) -> None:
        self.playing = False
        self._show(self.playback.step(moves), went_back=moves < 0)

    def _hint(self) -> None:
        self.playing = False
        self.coach.next_hint()

    def _play_from_here(self) -> None:
        from minesweeper.ui.scenes.game import Game

        self.go(
            Game.continued(
                self.context,
                self,
                self.setup or self.replay.setup,
                self.replay,
                self.playback.index,
                self.time(),
                self._safe_start,
            )
        )
