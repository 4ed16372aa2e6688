"""Entry point of `python -m minesweeper` and of the packaged executable."""

import sys

from minesweeper.cli.main import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False) and sys.argv[1:]:
        # The executable stands in for Python when `bot --jobs` starts its workers.
        import multiprocessing

        multiprocessing.freeze_support()
    sys.exit(main())
