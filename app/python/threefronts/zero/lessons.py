"""Positions from self-play, and the buffer that holds the latest."""
from typing import Any

import numpy as np
from numpy.typing import NDArray

from threefronts._core import Agent

# As model/learning/zero/lesson.h lays it out. Unused places hold -1.
LESSON = np.dtype([
    ("features", np.int16, (2, Agent.MOST_FEATURES)),
    ("actions", np.int16, (Agent.MOST_ACTIONS, Agent.TRAITS)),
    ("policy", np.float32, (Agent.MOST_ACTIONS,)),
    ("utility", np.float32)])

Lessons = NDArray[Any]


def lessons_in(data: bytes) -> Lessons:
    return np.frombuffer(data, LESSON)


class ReplayBuffer:
    """Each new lesson takes the place of the oldest."""

    def __init__(self, capacity: int) -> None:
        self._lessons = np.empty(capacity, LESSON)
        self._added = 0

    def add(self, lessons: Lessons) -> None:
        places = self._added + np.arange(len(lessons))
        self._lessons[places % len(self._lessons)] = lessons
        self._added += len(lessons)

    def sample(self, count: int, random: np.random.Generator) -> Lessons:
        # The newer half alone, while the buffer fills: old play is poor.
        window = min(len(self._lessons), max(self._added // 2, 20_000),
                     self._added)
        places = self._added - 1 - random.integers(window, size=count)
        # As bytes, they are copied whole and not field by field.
        rows = self._lessons.view(f"V{LESSON.itemsize}")
        drawn: Lessons = rows[places % len(rows)].view(LESSON)
        return drawn
