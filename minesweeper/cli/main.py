"""The `minesweeper` command. Only the module of the chosen command is imported."""

import os
import sys
from collections.abc import Sequence

from minesweeper.core.errors import MinesweeperError


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        from minesweeper.cli import play

        play.run(words)
    except MinesweeperError as error:
        print(f"minesweeper: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader has gone, as `head` does. Keep Python from complaining as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
