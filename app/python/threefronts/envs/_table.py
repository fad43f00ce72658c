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
        self._setup = copy.deepcopy((name, preset, rules, start))
        self.episode = Episode(Game(name, preset, rules, 0, start))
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

    def result(self, seat: int) -> tuple[float, bool, bool]:
        """The seat's reward, termination and truncation."""
        utility = self.episode.utility
        is_in = self.episode.is_in(seat)
        if utility is None:
            return (0.0 if is_in else -1.0), not is_in, False
        is_cut_short = is_in and self.episode.ending == "limit"
        return float(utility[seat]), not is_cut_short, is_cut_short

    def render(self, seat: int | None) -> str | None:
        return self.episode.diagram(seat) if self.render_mode else None
