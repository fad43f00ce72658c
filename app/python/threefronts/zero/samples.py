"""Positions from self-play, and the buffer that holds the latest."""
from typing import Any

import numpy as np
from numpy.typing import NDArray

from threefronts._core import Agent

# As model/learning/zero/training_sample.h lays it out. Unused places hold -1.
SAMPLE = np.dtype([
    ("features", np.int16, (2, Agent.MOST_FEATURES)),
    ("actions", np.int16, (Agent.MOST_ACTIONS, Agent.TRAITS)),
    ("policy", np.float32, (Agent.MOST_ACTIONS,)),
    ("utility", np.float32)])

Samples = NDArray[Any]


def samples_in(data: bytes) -> Samples:
    return np.frombuffer(data, SAMPLE)


class ReplayBuffer:
    """Each new sample takes the place of the oldest."""

    def __init__(self, capacity: int) -> None:
        self._samples = np.empty(capacity, SAMPLE)
        self._added = 0

    def add(self, samples: Samples) -> None:
        places = self._added + np.arange(len(samples))
        self._samples[places % len(self._samples)] = samples
        self._added += len(samples)

    def sample(self, count: int, random: np.random.Generator) -> Samples:
        # The newer half alone, while the buffer fills: old play is poor.
        window = min(len(self._samples), max(self._added // 2, 20_000),
                     self._added)
        places = self._added - 1 - random.integers(window, size=count)
        # As bytes, they are copied whole and not field by field.
        rows = self._samples.view(f"V{SAMPLE.itemsize}")
        drawn: Samples = rows[places % len(rows)].view(SAMPLE)
        return drawn
