"""The self-taught agent's network, which has a policy too."""
from concurrent.futures import Executor

import numpy as np
from torch import Tensor
from torch.nn import functional

from threefronts._core import Agent, Game
from threefronts.train.network import Network
from threefronts.train.subject import Row, Samples, Subject
from threefronts.zero import rating
from threefronts.zero.samples import SAMPLE, samples_in

GAMES_A_LEVEL = 40
GAMES_AGAINST_BEST = 60
VALUE_WEIGHT = 2


def outputs(network: Network, samples: Samples) -> tuple[Tensor, Tensor]:
    """The log-odds of a win, and the log-chance of each action."""
    last = network(samples)[-1]
    traits = network.tensor(samples["actions"], np.int64)
    logits = network.head("policy", last).gather(
        1, traits.clamp(min=0).flatten(1))
    logits = logits.view(traits.shape).sum(-1)
    logits = logits.masked_fill(traits[..., 0] < 0, -1e4)
    return network.head("utility", last)[:, 0], logits.log_softmax(-1)


class ZeroSubject(Subject[Agent]):
    REUSE = 2
    RATE = 0.003
    BUFFER = 600_000  # Of under 1 KB each.

    def __init__(self, game: Game, simulations: int) -> None:
        self.game = game
        self.settings = {"--network": "zero"}
        self.elo_label = f"Elo, at {rating.NODES} simulations"
        self.landmarks = {name: game.level_ratings[level - 1]
                          for name, level in rating.LEVELS.items()}
        self._simulations = simulations

    def network(self) -> Network:
        return Network(Agent.layers(self.game), [])

    def decode(self, file: bytes) -> list[bytes]:
        return Agent.decode(self.game, file)

    def player(self, network: Network) -> Agent:
        return Agent(self.game, network.matrices())

    def self_play(self, player: Agent, seed: int) -> list[bytes]:
        data, size = player.self_play(self._simulations, seed), SAMPLE.itemsize
        return [data[first:first + size]
                for first in range(0, len(data), size)]

    def samples_in(self, data: bytes) -> Samples:
        return samples_in(data)

    def losses(self, network: Network,
               samples: Samples) -> tuple[Tensor, dict[str, Tensor]]:
        odds, chances = outputs(network, samples)
        wins = (network.tensor(samples["utility"], np.float32) + 1) / 2
        targets = network.tensor(samples["policy"], np.float32)
        value = functional.binary_cross_entropy_with_logits(odds, wins)
        policy = -(targets * chances).sum(-1).mean()
        return (VALUE_WEIGHT * value + policy,
                {"value": value, "policy": policy})

    def measure(self, player: Agent, threads: Executor) -> tuple[Row, int]:
        scores = {level: rating.score(rating.searching(player),
                                      rating.built_in(level), self.game,
                                      GAMES_A_LEVEL, threads)
                  for level in rating.LEVELS}
        return scores, rating.elo(scores, self.game)

    def replaces(self, latest: Agent, best: Agent, threads: Executor) -> bool:
        # So few games cannot prove a gain, and the later is likelier better.
        return rating.score(rating.searching(latest), rating.searching(best),
                            self.game, GAMES_AGAINST_BEST, threads) >= 0.4
