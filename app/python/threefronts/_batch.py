"""Many games that take a step in one call."""
from __future__ import annotations

import operator
from os import PathLike
from typing import TYPE_CHECKING, Any, ClassVar

from threefronts._core import Episode, Game, Lanes

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

MOST_GAMES = 1_000_000
MOST_BYTES = 2**33
# The levels below master do a set amount of work of their own accord.
SEARCH_NODES = 20_000


def nodes_for(opponent: str, nodes: int | None) -> int | None:
    searches = "".join(opponent.lower().split()).startswith(
        ("master", "level:10", "zero"))
    return SEARCH_NODES if nodes is None and searches else nodes


def is_dense(reward: str) -> bool:
    if reward not in ("result", "dense"):
        raise ValueError(f"reward is 'result' or 'dense', not {reward!r}")
    return reward == "dense"


class Batch:
    """docs/bots/learning.md describes it. It needs NumPy."""

    _FOLLOWS_GYMNASIUM: ClassVar[bool] = False

    def __init__(self, name: str, size: int = 256,
                 preset: str | PathLike[str] | None = None,
                 rules: dict[str, Any] | None = None, seed: int | None = None,
                 start: dict[str, Any] | None = None, *, threads: int = 1,
                 opponent: str | None = None, nodes: int | None = None,
                 seat: int | None = None, reward: str = "result",
                 version: int = 0) -> None:
        import numpy as np

        episode = Episode(Game(name, preset, rules, 0, start), version)
        row_bytes = 4 * int(np.prod(episode.shape)) + episode.choice_count
        most = min(MOST_GAMES, MOST_BYTES // row_bytes)
        if not 1 <= operator.index(size) <= most:
            raise ValueError(f"size must be 1 to {most:,}, not {size:,}")
        if opponent is None:
            if seat is not None:
                raise ValueError("with no opponent, you play every seat")
        elif not isinstance(opponent, str) or opponent.startswith("cmd:"):
            raise ValueError("a batch's opponent must be a built-in bot; "
                             "leave it out to play every seat yourself")
        self.size = size
        self.observations: NDArray[np.float32] = np.zeros(
            (size, *episode.shape), np.float32)
        self.masks: NDArray[np.int8] = np.zeros(
            (size, episode.choice_count), np.int8)
        self.to_move: NDArray[np.int32] = np.zeros(size, np.int32)
        self._rewards = np.zeros(
            (size, episode.seats) if opponent is None else size, np.float32)
        self._done = np.zeros(size, np.bool_)
        self._as_array = np.ascontiguousarray
        self._lanes = Lanes(
            episode, (self.observations, self.masks, self.to_move,
                      self._rewards, self._done),
            {"threads": threads, "opponent": opponent, "seat": seat,
             "nodes": nodes_for(opponent or "", nodes),
             "dense": is_dense(reward), "gymnasium": self._FOLLOWS_GYMNASIUM})
        self.reset(seed)

    def __len__(self) -> int:
        return self.size

    def reset(self, seed: int | None = None) -> None:
        """Begins every game again: game i from `seed + i`."""
        self._lanes.reset(seed)

    def step(self, choices: ArrayLike) -> tuple[NDArray[Any], NDArray[Any]]:
        """Each game's rewards, and whether it has ended and begun again.

        A choice that its mask forbids raises ValueError, and no game moves.
        """
        array = self._as_array(choices)
        if array.shape != (self.size,) or array.dtype.kind not in "iu":
            raise ValueError(f"expected {self.size} whole numbers, and got "
                             f"{array.dtype} in the shape {array.shape}")
        self._lanes.step(array.astype("int64", copy=False))
        return self._rewards.copy(), self._done.copy()
