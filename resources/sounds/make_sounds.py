#!/usr/bin/env python3
"""Writes the game's sounds into this folder, the same at every run.

Each is a few bells, glides and bursts of noise. The tuned ones keep to the
pentatonic scale on C, so that any two agree when they overlap.
"""

import math
import random
import struct
import wave
from itertools import accumulate
from pathlib import Path

Signal = list[float]

RATE = 22050  # The mixer's own: views/sound/mixer.h.
LOUDNESS = 0.11  # The RMS of a sound's loudest tenth of a second.
CEILING = 0.5  # Leaves room for sounds to overlap.
# High, pure tones seem louder than they measure.
SOFTER = {"your-turn": 0.62, "rune": 0.7}

C3, E3, G3, A3 = 130.81, 164.81, 196.00, 220.00
C4, D4, E4, G4, A4 = 261.63, 293.66, 329.63, 392.00, 440.00
C5, D5, E5, G5, A5 = 523.25, 587.33, 659.26, 783.99, 880.00
C6, E6, G6 = 1046.50, 1318.51, 1567.98


def count(seconds: float) -> int:
    return round(seconds * RATE)


def ease(part: float) -> float:
    """Rises from 0 to 1 with no corner at either end."""
    return math.sin(min(part, 1.0) * math.pi / 2) ** 2


def shaped(signal: Signal, attack: float) -> Signal:
    """Swells, then dies away to nothing, so that neither end clicks."""
    rise, last = count(attack), len(signal) - 1
    return [
        value
        * ease(n / rise)
        * math.exp(-4.5 * max(0, n - rise) / (last - rise))
        * ease(5 * (last - n) / last)
        for n, value in enumerate(signal)
    ]


def sweep(start: float, end: float, seconds: float) -> Signal:
    """A pitch for each sample, in radians, moving evenly to the ear."""
    length = count(seconds)
    return [
        math.tau / RATE * start * math.pow(end / start, n / length)
        for n in range(length)
    ]


def glide(
    start: float, end: float, seconds: float, attack: float = 0.006
) -> Signal:
    phases = accumulate(sweep(start, end, seconds))
    return shaped([math.sin(phase) for phase in phases], attack)


def noise(
    start: float, end: float, seconds: float, attack: float = 0.006
) -> Signal:
    """White noise through a band-pass filter whose centre moves."""
    dice = random.Random(1)
    low = band = smooth = 0.0
    signal = []
    for pitch in sweep(start, end, seconds):
        low += pitch * band
        band += pitch * (2 * dice.random() - 1 - low - 0.9 * band)
        smooth += min(1.0, pitch) * (band - smooth)  # Takes the hiss off.
        signal.append(smooth)
    return shaped(scaled(signal, 0.5 / rms(signal)), attack)


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Adds up signals, each given with its start in seconds and its gain."""
    total = [0.0] * max(count(at) + len(signal) for at, _, signal in parts)
    for at, gain, signal in parts:
        for n, value in enumerate(signal, count(at)):
            total[n] += gain * value
    return total


def bell(pitch: float, seconds: float, attack: float = 0.008) -> Signal:
    """A soft mallet: the higher a partial, the sooner it is gone."""
    partials = [(1, 1.0), (2, 0.3), (3, 0.1), (4, 0.05)]
    return mix(*[
        (0, gain, glide(pitch * n, pitch * n, seconds / n**0.6, attack))
        for n, gain in partials
    ])


def tune(
    pitches: list[float], gap: float, ring: float, attack: float = 0.008
) -> Signal:
    return mix(*[
        (n * gap, 1, bell(pitch, ring, attack))
        for n, pitch in enumerate(pitches)
    ])


def knock(pitch: float, seconds: float) -> Signal:
    """A block of wood."""
    return mix(
        (0, 1, glide(pitch * 1.1, pitch * 0.9, seconds, 0.004)),
        (0, 0.35, glide(pitch * 2.6, pitch * 2.4, seconds / 2, 0.004)),
        (0, 0.25, noise(pitch * 3, pitch * 2, seconds / 3, 0.004)),
    )


def boom(seconds: float) -> Signal:
    return mix(
        (0, 1, noise(900, 130, seconds, 0.008)),
        (0, 0.7, glide(170, 55, seconds * 0.7, 0.008)),
    )


def bubble(pitch: float) -> Signal:
    return glide(pitch, pitch * 1.9, 0.09)


def sounds() -> dict[str, Signal]:
    return {
        "move": knock(G4, 0.13),
        "hit": mix(
            (0, 1, knock(A3, 0.2)),
            (0, 0.7, noise(2000, 700, 0.13)),
        ),
        "kill": mix(
            (0, 1, knock(G3, 0.22)),
            (0, 0.7, noise(1700, 300, 0.3)),
            (0.09, 0.6, glide(G4, C3, 0.4, 0.02)),
            (0.2, 0.6, knock(E3, 0.25)),
        ),
        "evolve": mix(
            (0, 0.5, glide(C4, C5, 0.35, 0.2)),
            (0.06, 1, tune([C5, E5, G5, C6], 0.06, 0.4)),
        ),
        "rune": tune([E6, G6], 0.07, 0.35),
        "splash": mix(
            (0, 0.7, bubble(300)),
            (0.02, 1, noise(2200, 800, 0.42, 0.04)),
            (0.17, 0.25, bubble(620)),
        ),
        "blast": boom(0.5),
        "sinking": mix(
            (0, 1, boom(0.65)),
            (0.15, 0.4, glide(E4, C3, 0.85, 0.12)),
            *[
                (0.4 + 0.12 * n, 0.4 - 0.07 * n, bubble(pitch))
                for n, pitch in enumerate([420, 310, 360, 250])
            ],
        ),
        "launch": mix(
            (0, 1, noise(350, 2200, 0.34, 0.12)),
            (0, 0.7, glide(A3, A5, 0.34, 0.1)),
        ),
        "capture": mix(
            (0, 0.8, bell(G4, 0.25)),
            (0.1, 0.8, bell(C5, 0.45)),
            (0.1, 0.6, bell(E5, 0.45)),
        ),
        "loss": mix(
            (0, 1, tune([E4, A3], 0.14, 0.45, 0.015)),
            (0, 0.4, noise(500, 150, 0.45, 0.03)),
        ),
        "your-turn": bell(G5, 0.45, 0.02),
        "low-time": mix(*[(0.16 * n, 1, knock(A5, 0.1)) for n in range(3)]),
        "victory": mix(
            (0, 1, tune([G4, C5, E5], 0.12, 0.4)),
            (0.38, 0.8, tune([C4, E5, G5, C6], 0.015, 1.0)),
        ),
        "defeat": mix(
            (0, 1, tune([E5, D5, C5], 0.2, 0.5, 0.02)),
            (0.62, 0.7, tune([A3, E4, A4], 0.02, 0.85, 0.03)),
        ),
        "draw": mix(
            (0, 1, tune([D5, G4], 0.18, 0.45, 0.015)),
            (0.38, 0.8, tune([D4, D5], 0.02, 0.7, 0.02)),
        ),
    }


def rms(signal: Signal) -> float:
    return math.sqrt(sum(value * value for value in signal) / len(signal))


def scaled(signal: Signal, gain: float) -> Signal:
    return [gain * value for value in signal]


def levelled(signal: Signal, loudness: float) -> Signal:
    window = count(0.1)
    loudest = max(
        rms(signal[start:start + window])
        for start in range(0, len(signal) - window, window // 10)
    )
    peak = max(abs(value) for value in signal)
    return scaled(signal, min(loudness / loudest, CEILING / peak))


def write(path: Path, signal: Signal) -> None:
    samples = [round(32767 * value) for value in signal]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(samples)}h", *samples))


def main() -> None:
    for name, signal in sounds().items():
        path = Path(__file__).with_name(f"{name}.wav")
        write(path, levelled(signal, LOUDNESS * SOFTER.get(name, 1)))


if __name__ == "__main__":
    main()
