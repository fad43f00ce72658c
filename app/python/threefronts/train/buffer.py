"""The latest positions from self-play."""
from collections import defaultdict

import numpy as np


class ReplayBuffer:
    """Each new sample takes the place of the oldest."""

    def __init__(self, capacity: int) -> None:
        self._samples = [b""] * capacity
        self._added = 0

    def add(self, samples: list[bytes]) -> None:
        for sample in samples:
            self._samples[self._added % len(self._samples)] = sample
            self._added += 1

    def draw(self, count: int, group: int,
             random: np.random.Generator) -> list[list[bytes]]:
        """So many samples, in shuffled groups that are each of one size."""
        # The newer half alone, while the buffer fills: old play is poor.
        window = min(len(self._samples), max(self._added // 2, 20_000),
                     self._added)
        by_size: defaultdict[int, list[bytes]] = defaultdict(list)
        for age in random.integers(window, size=count).tolist():
            sample = self._samples[
                (self._added - 1 - age) % len(self._samples)]
            by_size[len(sample)].append(sample)
        groups = [alike[first:first + group] for alike in by_size.values()
                  for first in range(0, len(alike), group)]
        return [groups[place] for place in random.permutation(len(groups))]
