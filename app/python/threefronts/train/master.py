"""The network by which a game's `master` judges positions."""
import math
from concurrent.futures import Executor
from functools import cache
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from threefronts._core import Agent, Game, Master
from threefronts.train.network import Network
from threefronts.train.subject import Row, Samples, Subject

GAMES_AGAINST_BUILT_IN = 100
NODE_WEIGHT = 0.5


@cache
def layout(nodes: int, heads: int, node_width: int,
           global_width: int) -> np.dtype[Any]:
    """As app/python/bindings/master.cpp writes a sample."""
    return np.dtype([
        ("count", np.int32), ("values", np.float32, (heads,)),
        ("node_values", np.float32, (nodes,)),
        ("global", np.float32, (global_width,)),
        ("nodes", np.float32, (nodes, node_width)),
        ("features", np.int16, (2, 0 if nodes else Agent.MOST_FEATURES)),
        ("distances", np.uint8, (nodes, nodes))], align=True)


def cross_entropy(logits: Tensor, values: Tensor) -> Tensor:
    """The values are from -1 to 1, and NaN where they are not known."""
    return functional.binary_cross_entropy_with_logits(
        logits, (values.nan_to_num() + 1) / 2, values.isfinite().float())


class MasterSubject(Subject[Master]):
    """Without rules of its own, it learns across the whole range."""

    GAMES_A_ROUND = 128
    BATCH = 512
    PARTS = 4
    REUSE = 4
    RATE = 0.002
    BUFFER = 300_000  # Of about 5 KB each in Betelgeuse.

    def __init__(self, game: Game, any_rules: bool) -> None:
        self.game = game
        self.settings = {"--network": "master", "any rules": any_rules}
        self.elo_label = "Elo against the built-in weights"
        self.landmarks = {"built-in": 0}
        self._any_rules = any_rules
        self._layers = Master.layers(game)
        kinds = [layer["kind"] for layer in self._layers]
        self._heads = [layer["name"] for layer in self._layers
                       if layer["kind"] == "head"]
        self._widths = [self._layers[kinds.index(kind)]["width"]
                        if kind in kinds else 0
                        for kind in ("nodes", "global")]
        # The last layer that still has a row for each node.
        self._pooled: int | None = (
            self._layers[kinds.index("pool")]["sources"][0]
            if "pool" in kinds else None)

    def network(self) -> Network:
        return Network(self._layers, [] if self._pooled is None else [
            {"kind": "head", "name": "node_value", "rows": 1,
             "width": self._layers[self._pooled]["width"]}])

    def decode(self, file: bytes) -> list[bytes]:
        return Master.decode(self.game, file)

    def player(self, network: Network) -> Master:
        return Master(self.game, network.matrices(), self._any_rules)

    def self_play(self, player: Master, seed: int) -> list[bytes]:
        return player.self_play(seed)

    def samples_in(self, data: bytes) -> Samples:
        nodes = int(np.frombuffer(data, np.int32, 1)[0])
        return np.frombuffer(
            data, layout(nodes, len(self._heads), *self._widths))

    def logits(self, network: Network, last: Tensor) -> Tensor:
        return torch.cat([network.head(name, last) for name in self._heads], 1)

    def losses(self, network: Network,
               samples: Samples) -> tuple[Tensor, dict[str, Tensor]]:
        activations = network(samples)
        value = cross_entropy(self.logits(network, activations[-1]),
                              network.tensor(samples["values"], np.float32))
        if self._pooled is None:
            return value, {"value": value}
        node = cross_entropy(
            network.head("node_value", activations[self._pooled])[..., 0],
            network.tensor(samples["node_values"], np.float32))
        return value + NODE_WEIGHT * node, {"value": value, "node": node}

    def measure(self, player: Master, threads: Executor) -> tuple[Row, int]:
        rival = Master(self.game, Master.built_in(self.game), self._any_rules)
        games = GAMES_AGAINST_BUILT_IN
        utility = sum(threads.map(lambda seed: player.contest(rival, seed),
                                  range(games))) / games
        score = (utility + 1) / 2
        share = min(max(score, 0.5 / games), 1 - 0.5 / games)
        return ({"built-in": round(score, 3)},
                round(400 * math.log10(share / (1 - share))))

    def replaces(self, latest: Master, best: Master,
                 threads: Executor) -> bool:
        """Its gains between evaluations are too small for a match to show."""
        return True
