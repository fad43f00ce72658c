"""PettingZoo's agent-by-agent API."""
from typing import Any

from pettingzoo import AECEnv

from threefronts.envs._seats import EverySeat
from threefronts.envs._table import Observation


class TurnEnv(EverySeat, AECEnv[str, Observation, Any]):
    """An action that the mask forbids raises ValueError."""

    def reset(self, seed: int | None = None,
              options: dict[str, Any] | None = None) -> None:
        self._deal(seed)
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
        if mover is None or len(self.agents) > 2 or self._table.is_dense:
            self._cumulative_rewards[agent] = 0.0
            self._settle()

    def _settle(self) -> None:
        for agent in self.agents:
            self.rewards[agent], self.terminations[agent] = (
                self._table.result(self._seats[agent]))
        self._accumulate_rewards()
        self._deads_step_first()
