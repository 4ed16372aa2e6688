import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def minesweeper(*arguments, stdin=b"", cwd=None, **environment):
    """Run the real command with no display. Returns the status, the output and the errors."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    env |= {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"} | environment
    command = [sys.executable, "-m", "minesweeper", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, env=env, cwd=cwd, timeout=120)
    return done.returncode, done.stdout.decode().replace("\r\n", "\n"), done.stderr.decode()


def refusal(*arguments, **options):
    """The one line with which a command refuses bad input."""
    status, output, errors = minesweeper(*arguments, **options)
    assert (status, output, len(errors.splitlines())) == (2, "", 1), errors
    return errors
