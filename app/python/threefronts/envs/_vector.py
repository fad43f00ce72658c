"""Gymnasium's API for many environments at once."""
from typing import Any

import numpy as np
from gymnasium import spaces, vector
from numpy.typing import NDArray

from threefronts._batch import Batch
from threefronts.envs._table import Observation, observation_space


class PausingBatch(Batch):
    _FOLLOWS_GYMNASIUM = True


class BatchEnv(vector.VectorEnv[Observation, Any, NDArray[Any]]):
    """A finished game begins again at the next step, as Gymnasium's do."""

    def __init__(self, name: str, version: int, size: int, opponent: str,
                 options: dict[str, Any]) -> None:
        if opponent is None or options.pop("render_mode", None):
            raise ValueError("a vector environment needs an opponent, and "
                             "renders only with vectorization_mode='sync'")
        self._batch = PausingBatch(name, size, opponent=opponent,
                                   version=version, **options)
        self.metadata = {"autoreset_mode": vector.AutoresetMode.NEXT_STEP}
        self.num_envs = size
        choices = self._batch.masks.shape[1]
        self.single_action_space = spaces.Discrete(choices)
        self.single_observation_space = observation_space(
            self._batch.observations.shape[1:], choices)
        self.action_space = vector.utils.batch_space(
            self.single_action_space, size)
        self.observation_space = vector.utils.batch_space(
            self.single_observation_space, size)

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None
              ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._batch.reset(
            int(self.np_random.integers(2**63)) if seed is None else seed)
        return self._observe(), self._infos()

    def step(self, actions: Any) -> tuple[
            Observation, NDArray[Any], NDArray[Any], NDArray[Any],
            dict[str, Any]]:
        rewards, done = self._batch.step(actions)
        return (self._observe(), rewards.astype(np.float64), done,
                np.zeros_like(done), self._infos())

    def action_masks(self) -> NDArray[np.bool_]:
        return self._batch.masks.astype(np.bool_)

    def _observe(self) -> Observation:
        return {"observation": self._batch.observations.copy(),
                "action_mask": self._batch.masks.copy()}

    def _infos(self) -> dict[str, Any]:
        return {"seat": self._batch.to_move.copy(),
                "_seat": np.ones(self.num_envs, np.bool_)}
