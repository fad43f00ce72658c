"""PettingZoo's agent-by-agent API."""
import random
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv

from threefronts._core import Game
from threefronts.envs._table import Observation, Table


class TurnEnv(AECEnv[str, Observation, Any]):
    """An action that the mask forbids raises ValueError."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._seeds = random.Random()
        self.metadata = table.metadata
        self.render_mode = table.render_mode
        self.possible_agents = [
            f"player_{seat}" for seat in range(table.episode.seats)]
        self._seats = {
            agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {
            agent: table.action_space() for agent in self._seats}
        self.observation_spaces = {
            agent: table.observation_space() for agent in self._seats}
        self.agents: list[str] = []

    @property
    def game(self) -> Game:
        """A copy of the game, secrets and all, to save or to look at."""
        return self._table.episode.game()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None,
              options: dict[str, Any] | None = None) -> None:
        self._table.deal(self._seeds.getrandbits(64) if seed is None else seed)
        if seed is not None:
            self._seeds.seed(int(seed))
        self.agents = [
            self.possible_agents[seat] for seat in self._table.seats_in()]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {
            agent: {} for agent in self.agents}
        self._skip_agent_selection: str | None = None
        self.agent_selection = self.possible_agents[
            self._table.episode.to_move or 0]

    def observe(self, agent: str) -> Observation:
        return self._table.observe(self._seats[agent])

    def last(self, observe: bool = True) -> Any:
        self._check_in_play()
        return super().last(observe)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        if not hasattr(self, "agent_selection"):
            self._check_in_play()
        return super().agent_iter(max_iter)

    def step(self, action: Any) -> None:
        self._check_in_play()
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} is still playing, so None is no action")
        episode = self._table.episode
        episode.choose(action)
        mover = episode.to_move
        if mover is not None:
            self.agent_selection = self.possible_agents[mover]
        # With two, nobody is out until the game is over.
        if mover is None or len(self.agents) > 2:
            self._settle()

    def render(self) -> str | None:
        return self._table.render(None)

    def close(self) -> None:
        """There is nothing to release."""

    def _check_in_play(self) -> None:
        if not self.agents:
            raise RuntimeError("no game is in play; call reset() first")

    def _settle(self) -> None:
        for agent in self.agents:
            self.rewards[agent], self.terminations[agent] = (
                self._table.result(self._seats[agent]))
        self._accumulate_rewards()
        self._deads_step_first()
