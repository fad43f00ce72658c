"""The loop itself: play some games, learn from the latest, and again."""
import math
from collections import deque
from concurrent.futures import Executor
from typing import Any

import numpy as np
import torch

from threefronts._core import Game
from threefronts.zero.samples import ReplayBuffer, samples_in
from threefronts.zero.network import Network

GAMES_A_ROUND = 64
BATCH = 1024
REUSE = 2  # How often a sample is drawn, on average.
RATE = 0.003
VALUE_WEIGHT = 2
BUFFER = 600_000  # Samples, of under 1 KB each.


class Trainer:
    """With the same seed it learns the same, on any number of threads."""

    def __init__(self, game: Game, simulations: int, seed: int,
                 threads: Executor) -> None:
        torch.manual_seed(seed)
        torch.set_num_threads(1)  # The other cores are better spent on games.
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        self.game = game
        self.games = 0
        self.lengths: deque[int] = deque(maxlen=1000)  # Of the latest games.
        self.losses: list[tuple[float, float]] = []  # Until they are read.
        self.network = Network(game).to(self.device)
        self._optimiser = torch.optim.AdamW(self.network.parameters())
        self._buffer = ReplayBuffer(BUFFER)
        self._simulations = simulations
        self._seed = seed
        self._threads = threads
        self._unlearnt = 0

    def round(self, progress: float) -> None:
        """Learns from the last round's games while it plays the next.

        The learning rate falls as `progress` goes from 0 to 1.
        """
        random = np.random.default_rng([self._seed, self.games])
        agent = self.network.agent(self.game)
        games = self._threads.map(
            lambda seed: agent.self_play(self._simulations, seed),
            random.integers(2**63, size=GAMES_A_ROUND).tolist())
        self.learn(progress)
        for samples in map(samples_in, games):
            self._buffer.add(samples)
            self._unlearnt += len(samples)
            self.lengths.append(len(samples))
        self.games += GAMES_A_ROUND

    def learn(self, progress: float) -> None:
        """Takes the gradient steps that the latest games have earned."""
        random = np.random.default_rng([self._seed, self.games, 1])
        for group in self._optimiser.param_groups:
            group["lr"] = RATE * (0.51 + 0.49 * math.cos(math.pi * progress))
        for _ in range(math.ceil(REUSE * self._unlearnt / BATCH)):
            value, policy = self.network.losses(
                self._buffer.sample(BATCH, random))
            self._optimiser.zero_grad()
            torch.autograd.backward(VALUE_WEIGHT * value + policy)
            self._optimiser.step()
            self.losses.append((value.item(), policy.item()))
        self._unlearnt = 0

    def state(self) -> dict[str, Any]:
        """All but the buffer, which a few seconds of play begin to refill."""
        return {"games": self.games, "network": self.network.state_dict(),
                "moments": self._optimiser.state_dict()["state"]}

    def restore(self, state: dict[str, Any]) -> None:
        self.games = state["games"]
        self.network.load_state_dict(state["network"])
        self._optimiser.load_state_dict(
            self._optimiser.state_dict() | {"state": state["moments"]})
