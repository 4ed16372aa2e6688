"""A real X server, and the real game in it, driven by xdotool."""

import os
import re
import struct
import subprocess
import sys
import time

from tests.cli.commands import ROOT

WIDTH, HEIGHT = 960, 640


def eventually(probe, what):
    deadline = time.monotonic() + 30
    while not (found := probe()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return found


class Desktop:
    """The screen is exactly as large as the window, so their coordinates are the same."""

    def __init__(self, folder):
        self.folder, self.game = folder, None
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            f"{WIDTH}x{HEIGHT}x24",
            "-fbdir",
            folder,
            "-noreset",
        ]
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.env = {
            **os.environ,
            "DISPLAY": f":{self.server.stdout.readline().strip()}",
            "PYTHONPATH": str(ROOT),
        }
        for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "WAYLAND_DISPLAY"):
            self.env.pop(name, None)

    def launch(self, *arguments):
        """Start the checkout, or the program that MINESWEEPER_UNDER_TEST names."""
        command = [sys.executable, "-m", "minesweeper"]
        if program := os.environ.get("MINESWEEPER_UNDER_TEST"):
            command = [program]
            self.env.pop("PYTHONPATH", None)
        self.game = subprocess.Popen(
            [*command, *map(str, arguments)],
            env=self.env,
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        eventually(lambda: self.colour((2, 2)) != "#000000", "the first frame")
        self.xdotool("windowfocus", "--sync", self._window()[0])

    def title(self):
        return self._window()[1]

    def _window(self):
        tree = self._run("xwininfo", "-root", "-tree")
        return re.search(r'(0x\w+) "(.*)": \("minesweeper"', tree).groups()

    def _run(self, *command):
        env = self.env | {"LC_ALL": "C.UTF-8"}
        return subprocess.run(
            command, env=env, capture_output=True, encoding="utf-8", check=True, timeout=60
        ).stdout

    def xdotool(self, *words):
        self._run("xdotool", *map(str, words))

    def click(self, *pixels, button=1):
        self.xdotool(
            *(word for x, y in pixels for word in ("mousemove", x, y, "mousedown", button, "mouseup", button))
        )

    def colour(self, pixel):
        """Read the screen from the XWD file that Xvfb keeps it in."""
        with (self.folder / "Xvfb_screen0").open("rb") as screen:
            header = struct.unpack(">25I", screen.read(100))
            screen.seek(header[0] + header[19] * 12 + pixel[1] * header[12] + pixel[0] * 4)
            return "#" + screen.read(3)[::-1].hex().upper()

    def quit(self):
        """End the game as a window manager would, and return its status and what it printed."""
        self.game.terminate()
        printed = self.game.communicate(timeout=30)[0]
        eventually(lambda: self.colour((2, 2)) == "#000000", "the window to close")
        return self.game.returncode, printed

    def close(self):
        if self.game and self.game.poll() is None:
            self.game.kill()
            self.game.communicate()
        self.server.terminate()
        self.server.communicate()
