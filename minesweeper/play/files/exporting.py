"""Saving a game or its board as a file."""

import os
import time
from pathlib import Path

from minesweeper.core.position import Position
from minesweeper.core.replay import Replay
from minesweeper.formats.document import Document
from minesweeper.formats.recording import Recording
from minesweeper.formats.writing import export
from minesweeper.play.table import Table


def export_folder(table: Table) -> Path:
    if os.environ.get("MINESWEEPER_DATA_DIR"):
        return table.folder / "exports"
    import platformdirs

    return platformdirs.user_documents_path() / "Minesweeper"


def board_of(replay: Replay) -> Document:
    return Document(replay.layout, replay.safe_start)


def export_position(table: Table, position: Position) -> Path:
    return _export(table, Document(position=position), "position", ".mine")


def export_game(table: Table, replay: Replay, suffix: str) -> Path:
    """Save in the format that `suffix` names. Returns where."""
    setup, document = replay.setup, board_of(replay)
    if suffix in (".rawvf", ".evf"):
        document = document._replace(recording=Recording.of(replay))
    return _export(table, document, f"{setup.width}x{setup.height}-{setup.mine_count}", suffix)


def _export(table: Table, document: Document, name: str, suffix: str) -> Path:
    stamp = time.strftime("%Y%m%d-%H%M%S", time.localtime(table.calendar()))
    return export(document, export_folder(table) / f"{name}-{stamp}{suffix}")
