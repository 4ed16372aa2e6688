"""Exporting a finished game or a replay."""

import os
import time
from functools import partial
from pathlib import Path

import pygame

from minesweeper.core.errors import FormatError
from minesweeper.core.grid import Cell
from minesweeper.core.replay import Replay
from minesweeper.formats.boards.link import link_to
from minesweeper.formats.document import Document
from minesweeper.formats.recording import Recording
from minesweeper.formats.writing import export
from minesweeper.storage.database import data_folder
from minesweeper.text.i18n import _
from minesweeper.ui.keys import Command
from minesweeper.ui.scene import Scene
from minesweeper.ui.scenes.dialog import Dialog
from minesweeper.ui.widgets import Offer


def export_folder() -> Path:
    if os.environ.get("MINESWEEPER_DATA_DIR"):
        return data_folder() / "exports"
    import platformdirs

    return platformdirs.user_documents_path() / "Minesweeper"


class Sharing:
    def __init__(self, scene: Scene, replay: Replay, start: Cell | None) -> None:
        self._scene, self._replay = scene, replay
        self._board = Document(replay.layout, start)

    def offer(self) -> Offer:
        return Offer(_("Export"), self._ask, Command.EXPORT)

    def copy_link(self) -> None:
        try:
            pygame.scrap.put_text(link_to(self._board))
        except pygame.error as error:
            self._scene.context.notices.say(_("Cannot copy: {reason}", reason=error))
        else:
            self._scene.context.notices.say(_("The link to this board is on the clipboard."))

    def _ask(self) -> None:
        choices = [
            Offer(_("Replay (.rawvf)"), partial(self._save, ".rawvf"), Command.FIRST),
            Offer(_("Board (.mine)"), partial(self._save, ".mine"), Command.SECOND),
            Offer(_("Board (.mbf)"), partial(self._save, ".mbf"), Command.THIRD),
            Offer(_("Copy link"), self.copy_link, Command.COPY),
        ]
        text = _("All but .mbf keep the start cell, from which a no-guess board is fair.")
        self._scene.go(Dialog(self._scene, _("Export"), text, choices))

    def _save(self, suffix: str) -> None:
        layout = self._replay.layout
        name = f"{layout.width}x{layout.height}-{len(layout.mines)}-{time.strftime('%Y%m%d-%H%M%S')}{suffix}"
        document = (
            self._board._replace(recording=Recording.of(self._replay)) if suffix == ".rawvf" else self._board
        )
        try:
            message = _("Saved as {path}", path=export(document, export_folder() / name))
        except FormatError as error:
            message = str(error)
        self._scene.context.notices.say(message)
