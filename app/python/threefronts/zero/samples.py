"""Positions from the self-taught agent's self-play."""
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


def samples_in(data: bytes) -> NDArray[Any]:
    return np.frombuffer(data, SAMPLE)
