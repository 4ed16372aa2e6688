"""Files, drops and pastes. They are read off the event loop, and a bad one changes nothing."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from minesweeper.text.i18n import _
from minesweeper.ui.task import Task

if TYPE_CHECKING:
    from minesweeper.formats.document import Document
    from minesweeper.ui.context import Context
    from minesweeper.ui.scene import Scene

SceneMaker = Callable[["Scene"], "Scene"]  # given the scene to go back to


class Opener:
    """The readers and the solver are imported by the work itself, so they cost nothing until then."""

    def __init__(self, context: "Context") -> None:
        self._context = context
        self._task: Task[SceneMaker] = Task()

    @property
    def busy(self) -> bool:
        return self._task.busy

    def open(self, read: "Callable[[], Document]") -> None:
        def prepare() -> SceneMaker:
            from minesweeper.ui.imported import scene_maker

            return scene_maker(self._context, read())

        self._task.start(prepare)
        self._context.notices.say(_("Opening…"), until_replaced=True)

    def open_file(self, path: Path) -> None:
        def read() -> "Document":
            from minesweeper.formats.reading import open_document

            return open_document(path)

        self.open(read)

    def open_text(self, text: str) -> None:
        def read() -> "Document":
            from minesweeper.formats.reading import read_text

            return read_text(text)

        self.open(read)

    def paste(self) -> None:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            text = ""
        if text.strip():
            self.open_text(text)
        else:
            self._context.notices.say(_("The clipboard holds no text."))

    def finished(self, current: "Scene") -> "Scene | None":
        """The scene to show, once there is one."""
        if not self._task.poll():
            return None
        make, error = self._task.result, self._task.error
        self._task.drop()
        self._context.notices.say(str(error or ""))
        return make(current if current.is_returned_to else current.home) if make else None
