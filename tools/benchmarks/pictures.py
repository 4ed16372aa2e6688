"""How often a screenshot is read exactly, and how fast. Linux only.

python tools/benchmarks/pictures.py [FIRST_SEED] [COUNT]
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from formats import MEASURED
from PIL import Image
from report import finish, report

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from minesweeper.play.pictures.mending import look_at  # noqa: E402
from tests.painter import Style, degraded, half_played, screenshot  # noqa: E402

SAMPLES = ROOT.parent / "shared" / "pictures"
# Typefaces that the reader has no drawings of, where the system has them.
OTHER_FONTS = (
    "Roboto-[BMR]*[dmr].ttf",
    "OpenSans-Bold.ttf",
    "Cantarell*.otf",
    "ComicNeue-Bold.otf",
    "LiberationS*-Bold.ttf",
)


def verdict(picture: Image.Image, rows: tuple[str, ...]) -> str:
    shot = look_at(picture)
    if shot.refusal:
        return "refused"
    if shot.reading.rows == rows:
        return "exact" if shot.reading.is_sure else "exact with a doubt"
    return "wrong" if shot.reading.is_sure else "wrong with a doubt"


def tell(name: str, verdicts: Counter[str], most_missed: float) -> None:
    missed = verdicts.total() - verdicts["exact"] - verdicts["exact with a doubt"]
    report(f"{name}: not exact", 100 * missed / verdicts.total(), "%", most_missed, str(dict(verdicts)))
    report(f"{name}: wrong with no doubt", verdicts["wrong"], "", 0)


def time_the_command(size: tuple[int, int], pitch: int, seconds: float) -> None:
    """The slowest of five desktops. It includes starting Python, importing, and solving."""
    times, peaks = [], []
    for seed in range(5):
        style = Style(seed)
        style.pitch = pitch
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "desktop.png")
            style.paint(half_played(random.Random(seed), 30, 16, 99), size).picture.save(file)
            began = time.perf_counter()
            # A shell in between keeps this process's own memory out of the child's figure.
            command = f'true; "{sys.executable}" -c "{MEASURED}" solve "{file}" --mines 99'
            done = subprocess.run(["bash", "-c", command], capture_output=True, text=True, check=False)
        times.append(time.perf_counter() - began)
        peaks.append(int(done.stdout.split()[-1]) / 1024)
    report("Expert on a {}×{} desktop".format(*size), max(times), "s", seconds, f"fastest {min(times):.2f}")
    report("  peak memory", max(peaks), "MB", 400)


def main(first_seed: int = 1000, count: int = 300) -> None:
    time_the_command((1920, 1080), 32, 1)
    time_the_command((3840, 2160), 64, 3)
    fonts = sorted(file for pattern in OTHER_FONTS for file in Path("/usr/share/fonts").rglob(pattern))
    if count:
        shots = (screenshot(seed, *[fonts] * bool(fonts)) for seed in range(first_seed, first_seed + count))
        tell(f"Drawn styles, {len(fonts)} other fonts", Counter(verdict(*shot[:2]) for shot in shots), 20)
    if SAMPLES.exists():
        verdicts: Counter[str] = Counter()
        for name, label in json.loads((SAMPLES / "expected.json").read_text()).items():
            picture = Image.open(SAMPLES / name).convert("RGB")
            for version in (
                () if label["unusual"] else (picture, degraded(picture, 1.25), degraded(picture, 1.5))
            ):
                verdicts[verdict(version, tuple(label["rows"]))] += 1
        tell("Ordinary samples, in three sizes", verdicts, 0)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
    finish()
