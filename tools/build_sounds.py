"""Synthesise the sound effects in `assets/sounds`."""

import math
import random
import struct
import wave
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22050
ATTACK = 0.003  # seconds; a sudden start or stop would click
Samples = list[float]


def envelope(time: float, length: float) -> float:
    return min(time / ATTACK, 1) * (1 - time / length) ** 2.5


def note(semitones: float, length: float, slide: float = 0) -> Samples:
    """A soft square wave, in semitones from the C above middle C."""
    samples, phase = [], 0.0
    for index in range(int(length * RATE)):
        time = index / RATE
        phase += math.tau * 523.25 * 2 ** ((semitones + slide * time / length) / 12) / RATE
        samples.append(
            (math.sin(phase) + math.sin(3 * phase) / 6 + math.sin(2 * phase) / 8) * envelope(time, length)
        )
    return samples


def rumble(length: float) -> Samples:
    """Noise through a filter that closes as it fades."""
    rng, level, samples = random.Random(1), 0.0, []
    for index in range(int(length * RATE)):
        time = index / RATE
        level += (rng.uniform(-1, 1) - level) * (0.02 + 0.3 * math.exp(-time * 11))
        samples.append(3 * level * envelope(time, length))
    return samples


def together(*parts: tuple[float, Samples]) -> Samples:
    """Mix parts, each with its start time."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            mixed[index] += sample
    return mixed


def run_of(semitones: list[int], step: float, length: float) -> Samples:
    return together(*((index * step, note(pitch, length)) for index, pitch in enumerate(semitones)))


def main() -> None:
    last_chord = together(*((0, note(pitch, 0.7)) for pitch in (7, 12, 16)))
    effects = {
        "open": (note(0, 0.06, slide=3), 0.4),
        "cascade": (run_of([0, 4, 7, 9, 12], 0.032, 0.11), 0.5),
        "flag": (note(-5, 0.09, slide=14), 0.45),
        "chord": (run_of([0, 7], 0.025, 0.08), 0.45),
        "explosion": (together((0, rumble(0.8)), (0, note(-26, 0.5, slide=-16))), 0.85),
        "win": (run_of([0, 4, 7, 12, 16], 0.085, 0.4), 0.65),
        "record": (together((0, run_of([0, 4, 7, 12, 9, 12, 14], 0.08, 0.22)), (0.6, last_chord)), 0.75),
        "clever": (run_of([12, 19], 0.05, 0.14), 0.45),
        "brilliant": (run_of([12, 16, 19, 24, 28], 0.045, 0.2), 0.55),
        "combo": (together((0, note(0, 0.18, slide=12)), (0.14, note(19, 0.22))), 0.55),
        "lucky": (run_of([-5, -11], 0.08, 0.14), 0.45),
        "tick": (note(19, 0.04), 0.45),
        "cleared": (run_of([7, 12, 16, 19], 0.055, 0.18), 0.6),
        "over": (run_of([4, 0, -5, -12], 0.15, 0.35), 0.6),
    }
    for rung, pitch in enumerate((-5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21)):  # a pentatonic scale
        effects[f"rung-{rung:02}"] = (note(pitch, 0.08), 0.4)
    FOLDER.mkdir(exist_ok=True)
    for name, (samples, loudness) in effects.items():
        gain = loudness * 32767 / max(map(abs, samples))
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(sample * gain) for sample in samples)))


if __name__ == "__main__":
    main()
