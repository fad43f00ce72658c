"""The network in PyTorch: the twin of model/learning/zero/evaluator.cpp."""
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from threefronts._core import Agent, Game
from threefronts.zero.samples import Samples


class Network(torch.nn.Module):
    """Its matrices are in the order, and the shapes, of a .tfnet file."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        board, hidden, impression, utility, policy = map(
            torch.randn, Agent.shapes(game))
        self.board = torch.nn.Parameter(0.03 * board)
        self.hidden = torch.nn.Parameter(hidden * (2 / len(hidden)) ** 0.5)
        # Checkpoints name the layers, so the names must stay.
        self.impression = torch.nn.Parameter(
            impression * (2 / len(impression)) ** 0.5)
        self.utility = torch.nn.Parameter(0.01 * utility)
        self.policy = torch.nn.Parameter(0.01 * policy)

    def agent(self, game: Game) -> Agent:
        """The C++ search, with a copy of the weights as they are now."""
        return Agent(game, [matrix.detach().cpu().numpy().tobytes()
                            for matrix in self.parameters()])

    def forward(self, samples: Samples) -> tuple[Tensor, Tensor]:
        """The log-odds of a win, and the log-chance of each action."""
        sides = self._sums(self.board, samples["features"])
        # Both sides share the rows, with their halves swapped for the other.
        other = sides[:, 1].roll(sides.shape[-1] // 2, -1)
        layer = torch.relu(sides[:, 0] + other + self.board[-1])
        layer = torch.relu(torch.relu(layer @ self.hidden) @ self.impression)

        traits = self._tensor(samples["actions"], np.int64)
        outputs = layer @ self.policy.T
        logits = outputs.gather(1, traits.clamp(min=0).flatten(1))
        logits = logits.view(traits.shape).sum(-1)
        logits = logits.masked_fill(traits[..., 0] < 0, -1e4)
        return layer @ self.utility[0], logits.log_softmax(-1)

    def losses(self, samples: Samples) -> tuple[Tensor, Tensor]:
        """The cross-entropies of the value and of the policy."""
        odds, chances = self.forward(samples)
        wins = (self._tensor(samples["utility"], np.float32) + 1) / 2
        policy = self._tensor(samples["policy"], np.float32)
        return (functional.binary_cross_entropy_with_logits(odds, wins),
                -(policy * chances).sum(-1).mean())

    def _sums(self, matrix: Tensor, lists: NDArray[Any]) -> Tensor:
        """For each list along the last axis, the sum of those rows."""
        used = lists >= 0
        lengths = used.sum(-1).ravel()
        sums = functional.embedding_bag(
            self._tensor(lists[used], np.int64), matrix,
            self._tensor(lengths.cumsum() - lengths, np.int64), mode="sum")
        return sums.view(*lists.shape[:-1], -1)

    def _tensor(self, array: NDArray[Any], kind: type) -> Tensor:
        return torch.from_numpy(array.astype(kind)).to(self.board.device)
