"""What both kinds of environment share: deals, spaces and observations."""
import copy
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from threefronts._core import Episode, Game

Observation = dict[str, NDArray[Any]]


class Table:
    """One game after another, under the same rules."""

    def __init__(self, name: str, preset: str | None,
                 rules: dict[str, Any] | None, start: dict[str, Any] | None,
                 render_mode: str | None) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(
                f"the only render mode is 'ansi', not {render_mode!r}")
        self.render_mode = render_mode
        self.metadata: dict[str, Any] = {
            "name": f"{name}_v0", "render_modes": ["ansi"], "render_fps": 2,
            "is_parallelizable": False}
        self.episode = Episode(Game(name, preset, rules, 0, start))
        # A saved preset is read once: it may change, and the spaces cannot.
        self._setup = name, None, self.episode.rules, copy.deepcopy(start)
        self._shape = self.episode.shape
        self._choice_count = self.episode.choice_count

    def deal(self, seed: int) -> None:
        name, preset, rules, start = self._setup
        self.episode = Episode(Game(name, preset, rules, seed, start))

    def seats_in(self) -> list[int]:
        return [seat for seat in range(self.episode.seats)
                if self.episode.is_in(seat)]

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(self._choice_count)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict({
            "observation": spaces.Box(0, 1, self._shape, np.float32),
            "action_mask": spaces.Box(0, 1, (self._choice_count,), np.int8)})

    def observe(self, seat: int) -> Observation:
        features = np.empty(self._shape, np.float32)
        mask = np.empty(self._choice_count, np.int8)
        self.episode.observe(seat, features, mask)
        return {"observation": features, "action_mask": mask}

    def result(self, seat: int) -> tuple[float, bool]:
        """The seat's reward, and whether its game has ended.

        A turn limit is a rule that decides the game, and so is no
        truncation: a learner must add no estimate to that reward.
        """
        utility = self.episode.utility
        if utility is not None:
            return float(utility[seat]), True
        return (0.0, False) if self.episode.is_in(seat) else (-1.0, True)

    def render(self, seat: int | None) -> str | None:
        return self.episode.diagram(seat) if self.render_mode else None
