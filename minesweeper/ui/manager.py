"""Which scene is shown, and the way from one to the next."""

from pathlib import Path

import pygame

from minesweeper.ui.context import Context
from minesweeper.ui.scene import Scene
from minesweeper.ui.scenes.board_choice import BoardChoice


class SceneManager:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.scene: Scene = BoardChoice(context)
        self.scene.enter()

    def show(self, scene: Scene) -> None:
        self.scene.next = None
        self.scene.leave()
        self.scene = scene
        scene.enter()

    def resize(self, size: tuple[int, int], density: float = 1.0) -> None:
        self.context.canvas.resize(size, density)
        self.scene.refresh()

    def handle_event(self, event: pygame.Event) -> None:
        notices = self.context.notices
        if event.type == pygame.MOUSEBUTTONDOWN and notices.take_click(self.context.canvas.units(event.pos)):
            return
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            notices.dismiss_answer()
        elif event.type == pygame.DROPFILE:
            self.context.opener.open_file(Path(event.file))
        elif event.type == pygame.DROPTEXT:
            self.context.opener.open_text(event.text)
        self.scene.handle_event(event)
        self._follow()

    def update(self) -> bool:
        """Let time pass. Returns whether the picture changed."""
        context = self.context
        changed = self.scene.update()
        was_opening = context.opener.busy
        self.scene.next = context.opener.finished(self.scene) or self.scene.next
        context.save_settings()
        while context.store.messages:
            context.notices.warn(context.store.messages.popleft())
        return self._follow() | context.notices.update() | changed | was_opening

    def close(self) -> None:
        self.scene.leave()
        if self.context.attempt:
            from minesweeper.ui.autosave import Autosave

            # It may have been waiting behind a menu while another window started a game.
            Autosave(self.context.store, self.context.attempt).save()
        self.context.save_settings()
        self.context.store.flush()

    def draw(self, surface: pygame.Surface) -> None:
        if surface.size != self.context.canvas.size:
            self.resize(surface.size)
        self.scene.draw(surface)
        self.context.notices.draw(self.context.canvas)

    def _follow(self) -> bool:
        following = self.scene.next
        if following:
            self.show(following)
        return following is not None
