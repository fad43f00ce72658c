"""What both kinds of environment share: deals, spaces and observations."""
import copy
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from threefronts._batch import is_dense
from threefronts._core import Episode, Game

Observation = dict[str, NDArray[Any]]
RENDER_MODES = ["ansi", "rgb_array"]


def observation_space(shape: tuple[int, ...],
                      choices: int) -> spaces.Space[Any]:
    return spaces.Dict({"observation": spaces.Box(0, 1, shape, np.float32),
                        "action_mask": spaces.Box(0, 1, (choices,), np.int8)})


class Table:
    """One game after another, under the same rules."""

    def __init__(self, name: str, version: int, preset: str | None,
                 rules: dict[str, Any] | None, start: dict[str, Any] | None,
                 render_mode: str | None, reward: str) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError("the render modes are 'ansi' and 'rgb_array', "
                             f"not {render_mode!r}")
        self.render_mode = render_mode
        self.is_dense = is_dense(reward)
        self.metadata: dict[str, Any] = {
            "name": f"{name}_v{version}", "render_modes": RENDER_MODES,
            "render_fps": 2, "is_parallelizable": False}
        self.episode = Episode(Game(name, preset, rules, 0, start), version)
        # A saved preset is read once: it may change, and the spaces cannot.
        self._setup = name, None, self.episode.rules, copy.deepcopy(start)
        self._shape = self.episode.shape
        self._choice_count = self.episode.choice_count
        self._leads = [0.0] * self.episode.seats

    def deal(self, seed: int) -> None:
        name, preset, rules, start = self._setup
        self.episode = Episode(Game(name, preset, rules, seed, start),
                               self.episode.version)

    def begin_rewards(self) -> None:
        """Dense ones count from here."""
        if self.is_dense:
            self._leads = list(map(self.episode.lead, range(len(self._leads))))

    def seats_in(self) -> list[int]:
        return [seat for seat in range(self.episode.seats)
                if self.episode.is_in(seat)]

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(self._choice_count)

    def observation_space(self) -> spaces.Space[Any]:
        return observation_space(self._shape, self._choice_count)

    def state_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, 1, (self.episode.seats, *self._shape), np.float32)

    def observe(self, seat: int,
                episode: Episode | None = None) -> Observation:
        features = np.empty(self._shape, np.float32)
        mask = np.empty(self._choice_count, np.int8)
        (episode or self.episode).observe(seat, features, mask)
        return {"observation": features, "action_mask": mask}

    def state(self) -> NDArray[np.float32]:
        """What all the seats see, for a critic that may know it."""
        return np.stack([self.observe(seat)["observation"]
                         for seat in range(self.episode.seats)])

    def result(self, seat: int) -> tuple[float, bool]:
        """The seat's reward since the last, and whether its game has ended.

        A turn limit is a rule that decides the game, and so is no
        truncation: a learner must add no estimate to that reward.
        """
        utility, before = self.episode.utility, self._leads[seat]
        if utility is not None:
            return utility[seat] - before, True
        if not self.episode.is_in(seat):
            return -1 - before, True
        if self.is_dense:
            self._leads[seat] = self.episode.lead(seat)
        return self._leads[seat] - before, False

    def render(self, seat: int | None) -> Any:
        if self.render_mode == "rgb_array":
            return self.episode.game().pixels(seat)
        return self.episode.diagram(seat) if self.render_mode else None
