#!/usr/bin/env python3
"""Learns to shoot in Battleship by policy gradient, with NumPy alone."""
import sys
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from threefronts.envs import battleship_v0

REACH = 2  # A cell's score is a weighted sum of what lies this near to it.
PLANES = 3  # Misses, hits and sinkings.
GAMES_A_ROUND = 100

env = battleship_v0.single(opponent="casual", preset="classic")
random = np.random.default_rng(1)
window = (2 * REACH + 1, 2 * REACH + 1, PLANES)
weights = np.zeros(window).ravel()


def surroundings(observation: Any) -> Any:
    """A row of features for each cell."""
    padded = np.pad(observation[:, :, :PLANES], [[REACH], [REACH], [0]])
    return sliding_window_view(padded, window).reshape(-1, weights.size)


def play(seed: int) -> tuple[bool, Any]:
    """Whether it won, and which way the weights should move."""
    seen, _ = env.reset(seed=seed)
    gradient, reward, done = np.zeros_like(weights), 0.0, False
    while not done:
        legal = np.flatnonzero(seen["action_mask"])
        rows = surroundings(seen["observation"])
        if legal[0] >= len(rows):  # Placing a ship.
            seen, reward, done, _, _ = env.step(random.choice(legal))
            continue
        rows = rows[legal]
        odds = np.exp(rows @ weights - (rows @ weights).max())
        odds /= odds.sum()
        pick = random.choice(len(legal), p=odds)
        seen, reward, done, _, _ = env.step(legal[pick])
        # A hit is a reward that comes far sooner than the win.
        hit = seen["observation"][:, :, 1].flat[legal[pick]]
        gradient += (hit - 0.25) * (rows[pick] - odds @ rows)
    return reward > 0, gradient


for number in range(int(sys.argv[1]) if len(sys.argv) > 1 else 20):
    wins = 0
    for game in range(GAMES_A_ROUND):
        won, gradient = play(number * GAMES_A_ROUND + game)
        weights += 0.003 * gradient
        wins += won
    print(f"round {number + 1}: won {wins} of {GAMES_A_ROUND}", flush=True)
