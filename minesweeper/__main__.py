"""Entry point of `python -m minesweeper` and of the packaged executable."""

import sys

from minesweeper.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
