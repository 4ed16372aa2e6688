"""AVF, RMV, EVF and MVF replays. ms-toollib gives the layout and the events; the game does the rest."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from time import monotonic, sleep
from typing import Any

from minesweeper.core.cancellation import checkpoint
from minesweeper.core.errors import FormatError
from minesweeper.core.grid import Layout
from minesweeper.core.mouse import SIGNAL_BY_CODE
from minesweeper.core.moves import POINTER_UNITS
from minesweeper.core.replay import Replay
from minesweeper.formats.document import Document
from minesweeper.formats.names import readable_name
from minesweeper.formats.recording import Recording
from minesweeper.formats.replays import replay_worker
from minesweeper.text.i18n import _

KINDS = ("avf", "rmv", "evf", "mvf")
# The child is stopped after this long: a sound file of a megabyte takes about half a second.
BASE_SECONDS = 5
SECONDS_PER_MEGABYTE = 3


def kind_by_content(data: bytes) -> str | None:
    if data.startswith(b"*rmv"):
        return "rmv"
    if data.startswith(b"\x11M"):
        return "mvf"
    # AVF has no signature, but its sixth byte is the level and its mines are followed by "[level|date|".
    if len(data) > 6 and 3 <= data[5] <= 6 and any(b"[%d|" % level in data[:140_000] for level in range(4)):
        return "avf"
    return "evf" if len(data) > 40 and data[0] in (3, 4) else None


def read(data: bytes, kind: str) -> Document:
    video = _run_worker(data, kind)
    board, square = video["board"], video["square"]
    if not (board and square):
        raise _unreadable(kind)
    mines = ((x, y) for y, row in enumerate(board) for x, cell in enumerate(row) if cell == -1)
    layout = Layout.checked(len(board[0]), len(board), mines)
    recording = Recording(Replay.on(layout)._replace(player=readable_name(video["player"])))
    held: set[str] = set()
    for time, code, x, y in video["events"]:
        for plain in plain_codes(code, held):
            if plain not in SIGNAL_BY_CODE:
                raise _unreadable(kind)
            recording.add(
                time, SIGNAL_BY_CODE[plain], x * POINTER_UNITS // square, y * POINTER_UNITS // square
            )
    recording.replay()
    return Document(layout, recording=recording)


def plain_codes(code: str, held: set[str]) -> Iterable[str]:
    """Spell out ms-toollib's own codes as RAWVF's, and keep `held` up to date."""
    if code == "pf":  # a flag set before the start
        codes = ["rc", "rr"]
    elif code == "cc":  # left first, so that the right press sets no flag
        codes = [f"{button}c" for button in "lr" if button not in held]
    elif code in ("l", "r", "m"):
        codes = [code + ("r" if code in held else "c")]
    else:
        codes = [code]
    for plain in codes:
        if plain[1:] == "c":
            held.add(plain[0].replace("s", "l"))
        elif plain[1:] == "r":
            held.discard(plain[0])
    return codes


def _run_worker(data: bytes, kind: str) -> Any:
    # The packaged executable sees the variable and becomes the worker.
    command = (
        [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", replay_worker.__file__]
    )
    quiet = subprocess.DEVNULL
    try:
        # A temporary working directory also catches the crash.log that the library leaves.
        with tempfile.TemporaryDirectory(prefix="minesweeper-") as folder:
            Path(folder, replay_worker.INPUT).write_bytes(data)
            environment = os.environ | {replay_worker.KIND_VARIABLE: kind}
            with subprocess.Popen(
                command, cwd=folder, env=environment, stdin=quiet, stdout=quiet, stderr=quiet
            ) as child:
                status = _status_of(child, BASE_SECONDS + SECONDS_PER_MEGABYTE * len(data) / 1e6)
            if status == 0:
                return json.loads(Path(folder, replay_worker.OUTPUT).read_bytes())

    except OSError as error:
        raise FormatError(_("Cannot read {path}: {reason}", path=kind.upper(), reason=error)) from error
    if status == replay_worker.NO_LIBRARY:
        raise FormatError(
            _(
                "{kind} replays need the ms-toollib package, which is not available here. "
                "Convert the replay to RAWVF.",
                kind=kind.upper(),
            )
        )
    raise _unreadable(kind)


def _status_of(child: "subprocess.Popen[bytes]", seconds: float) -> int | None:
    """None if the child takes too long. It never outlives this call, even one that is cancelled."""
    deadline = monotonic() + seconds
    try:
        while child.poll() is None and monotonic() < deadline:
            checkpoint()
            sleep(0.005)
        return child.returncode
    finally:
        child.kill()


def _unreadable(kind: str) -> FormatError:
    return FormatError(
        _("This {kind} replay is cut short, damaged, or of an unknown version.", kind=kind.upper())
    )
