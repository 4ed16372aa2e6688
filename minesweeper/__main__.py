"""Entry point of `python -m minesweeper` and of the packaged executable."""

import os
import sys

from minesweeper.cli.main import main


def _serve_as_child() -> None:
    """The executable stands in for Python when it starts a replay reader or the workers of `bot --jobs`."""
    if "MINESWEEPER_REPLAY_WORKER" in os.environ:
        from minesweeper.formats.replays import replay_worker

        sys.exit(replay_worker.main())
    if sys.argv[1:]:
        import multiprocessing

        multiprocessing.freeze_support()


if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        _serve_as_child()
    sys.exit(main())
