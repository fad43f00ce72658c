"""The twin in PyTorch of model/learning/network.cpp."""
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

Layer = dict[str, Any]
MEAN_SCALE = 2
UNLINKED = 255


def random_weights(layer: Layer) -> Tensor:
    rows = layer["rows"]
    noise = torch.randn(rows, layer["width"])
    if layer["kind"] == "neighbours":  # Near nodes begin by counting for more.
        return (1 + noise) / (6 + 3 * torch.arange(rows)[:, None])
    spread = {"embedding": 0.03, "head": 0.01}.get(layer["kind"])
    return noise * (spread or float(np.sqrt(2 / rows)))


class Network(torch.nn.Module):
    """Built from the layers that C++ lists. Checkpoints use their names."""

    def __init__(self, layers: list[Layer], aids: list[Layer]) -> None:
        """The aids are heads that help it to learn, and are not saved."""
        super().__init__()
        self.layers = [layer for layer in layers if layer["kind"] != "head"]
        self._saved = [layer["name"] for layer in layers if layer["rows"]]
        for layer in layers + aids:
            if layer["rows"]:
                self.register_parameter(
                    layer["name"], torch.nn.Parameter(random_weights(layer)))

    def matrices(self) -> list[bytes]:
        return [self.get_parameter(name).detach().cpu().numpy().tobytes()
                for name in self._saved]

    def set_matrices(self, matrices: list[bytes]) -> None:
        for name, data in zip(self._saved, matrices, strict=True):
            weights = self.get_parameter(name)
            weights.data.view(-1).copy_(
                self.tensor(np.frombuffer(data, np.float32), np.float32))

    def forward(self, samples: NDArray[Any]) -> list[Tensor]:
        """Each layer's activations."""
        outputs: list[Tensor] = []
        for layer in self.layers:
            outputs.append(self._run(
                layer, [outputs[source] for source in layer["sources"]],
                samples))
        return outputs

    def head(self, name: str, activations: Tensor) -> Tensor:
        """Its logits."""
        return activations @ self.get_parameter(name).T

    def tensor(self, array: NDArray[Any], kind: type) -> Tensor:
        device = next(self.parameters()).device
        return torch.from_numpy(array.astype(kind)).to(device)

    def _run(self, layer: Layer, sources: list[Tensor],
             samples: NDArray[Any]) -> Tensor:
        kind = layer["kind"]
        if kind in ("nodes", "global"):
            return self.tensor(samples[kind], np.float32)
        if kind == "pool":
            return torch.cat([MEAN_SCALE * sources[0].mean(1),
                              sources[0].max(1).values], -1)
        weights = self.get_parameter(layer["name"])
        if kind == "embedding":
            sides = self._sums(weights, samples["features"])
            # Both sides share the rows, with the other's halves swapped.
            other = sides[:, 1].roll(sides.shape[-1] // 2, -1)
            return torch.relu(sides[:, 0] + other + weights[-1])
        if kind == "neighbours":
            return self._neighbours(weights, sources[0], samples["distances"])
        inputs = torch.cat(sources, -1) if sources[1:] else sources[0]
        sums = inputs @ weights
        return torch.relu(sums + inputs if kind == "residual" else sums)

    def _neighbours(self, weights: Tensor, nodes: Tensor,
                    distances: NDArray[Any]) -> Tensor:
        rows = np.where(distances == UNLINKED, UNLINKED,
                        np.minimum(distances, len(weights) - 1))
        # For each node, the others that are at each distance from it.
        links = rows[:, :, None] == np.arange(len(weights))[:, None]
        weighted = nodes[:, None] * weights[:, None]
        return (self.tensor(links, np.float32).flatten(2)
                @ weighted.flatten(1, 2))

    def _sums(self, matrix: Tensor, lists: NDArray[Any]) -> Tensor:
        """For each list along the last axis, the sum of those rows."""
        used = lists >= 0
        lengths = used.sum(-1).ravel()
        sums = functional.embedding_bag(
            self.tensor(lists[used], np.int64), matrix,
            self.tensor(lengths.cumsum() - lengths, np.int64), mode="sum")
        return sums.view(*lists.shape[:-1], -1)
