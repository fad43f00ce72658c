"""Gymnasium's API, for one learner among opponents."""
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from threefronts._core import Game
from threefronts._players import Choose
from threefronts.envs._opponents import opponent_of
from threefronts.envs._table import RENDER_MODES, Observation, Table


class SingleEnv(gymnasium.Env[Observation, Any]):
    """An action that the mask forbids loses the game.

    Gymnasium's tools try actions at random, so it cannot be an error.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}

    def __init__(self, table: Table, opponent: str | Choose, seat: int | None,
                 nodes: int | None) -> None:
        self._opponent = opponent_of(opponent, nodes, table.episode)
        if seat is not None and not table.episode.is_in(seat):
            raise ValueError(f"seat {seat} is out of the game")
        self._table = table
        self._fixed_seat = seat
        self._is_in_play = False
        self._bot_seeds: list[int] = []
        self.seat = seat or 0
        self.metadata = table.metadata
        self.render_mode = table.render_mode
        self.action_space = table.action_space()
        self.observation_space = table.observation_space()

    @property
    def game(self) -> Game:
        """A copy of the game, secrets and all, to save or to look at."""
        return self._table.episode.game()

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None
              ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._opponent.close()
        self._table.deal(self._draw_seed() if seed is None else seed)
        if self._fixed_seat is None:
            self.seat = int(self.np_random.choice(self._table.seats_in()))
        self._bot_seeds = [
            self._draw_seed() for _ in range(self._table.episode.seats)]
        self._is_in_play = True
        self._play_opponents()
        self._table.begin_rewards()
        return self._observe(), {"seat": self.seat}

    def step(self, action: Any
             ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_in_play:
            raise RuntimeError("no game is in play; call reset() first")
        if not self.action_space.contains(action):
            raise ValueError(f"{action!r} is not in {self.action_space}")
        info: dict[str, Any] = {"seat": self.seat}
        episode = self._table.episode
        # The bots may have ended the game before the learner's first turn.
        if episode.to_move == self.seat:
            try:
                episode.choose(action)
            except ValueError as refusal:
                info["illegal"] = str(refusal)
                episode.play("resign")
            self._play_opponents()
        reward, terminated = self._table.result(self.seat)
        self._is_in_play = not terminated
        return self._observe(), reward, terminated, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._observe()["action_mask"].astype(np.bool_)

    def render(self) -> Any:
        return self._table.render(self.seat)

    def close(self) -> None:
        self._opponent.close()

    def _observe(self) -> Observation:
        observation = self._table.observe(self.seat)
        if self._is_in_play and self._table.episode.to_move != self.seat:
            # reset() cannot tell of a result, so one step is left to get it.
            observation["action_mask"][-1] = 1
        return observation

    def _draw_seed(self) -> int:
        return int(self.np_random.integers(2**63))

    def _play_opponents(self) -> None:
        episode = self._table.episode
        while ((mover := episode.to_move) is not None and mover != self.seat
               and episode.is_in(self.seat)):
            action = self._opponent.act(episode, self._bot_seeds[mover])
            try:
                episode.play(action)
            except ValueError as refusal:
                raise RuntimeError(
                    f"the opponent played {action!r}: {refusal}") from None
