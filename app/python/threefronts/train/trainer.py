"""The loop itself: play some games, learn from the latest, and again."""
import math
from collections import defaultdict, deque
from concurrent.futures import Executor
from typing import Any

import numpy as np
import torch

from threefronts.train.buffer import ReplayBuffer
from threefronts.train.subject import Subject


class Trainer:
    """With the same seed it learns the same, on any number of threads."""

    def __init__(self, subject: Subject[Any], seed: int, threads: Executor,
                 rate: float | None = None) -> None:
        torch.manual_seed(seed)
        torch.set_num_threads(1)  # The other cores are better spent on games.
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        self.subject = subject
        self.games = 0
        self.lengths: deque[int] = deque(maxlen=1000)  # Of the latest games.
        # By name, until they are read.
        self.losses: defaultdict[str, list[float]] = defaultdict(list)
        self.network = subject.network().to(self.device)
        self._optimiser = torch.optim.AdamW(self.network.parameters())
        self._buffer = ReplayBuffer(subject.BUFFER)
        self._rate = rate or subject.RATE
        self._seed = seed
        self._threads = threads
        self._unlearnt = 0

    def round(self, progress: float) -> None:
        """Learns from the last round's games while it plays the next.

        The learning rate falls as `progress` goes from 0 to 1.
        """
        random = np.random.default_rng([self._seed, self.games])
        player = self.subject.player(self.network)
        games = self._threads.map(
            lambda seed: self.subject.self_play(player, seed),
            random.integers(2**63, size=self.subject.GAMES_A_ROUND).tolist())
        self.learn(progress)
        for samples in games:
            self._buffer.add(samples)
            self._unlearnt += len(samples)
            self.lengths.append(len(samples))
        self.games += self.subject.GAMES_A_ROUND

    def learn(self, progress: float) -> None:
        """Takes the gradient steps that the latest games have earned."""
        if not self._unlearnt:
            return
        subject = self.subject
        random = np.random.default_rng([self._seed, self.games, 1])
        for group in self._optimiser.param_groups:
            group["lr"] = self._rate * (
                0.51 + 0.49 * math.cos(math.pi * progress))
        steps = math.ceil(subject.REUSE * self._unlearnt / subject.BATCH)
        taken = 0
        for part in self._buffer.draw(steps * subject.BATCH,
                                      subject.BATCH // subject.PARTS, random):
            total, losses = subject.losses(
                self.network, subject.samples_in(b"".join(part)))
            torch.autograd.backward(total * len(part) / subject.BATCH)
            for name, loss in losses.items():
                self.losses[name].append(loss.item())
            taken += len(part)
            if taken >= subject.BATCH:
                taken -= subject.BATCH
                self._optimiser.step()
                self._optimiser.zero_grad()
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
