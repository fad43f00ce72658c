"""PettingZoo's API for agents that all choose at once."""
from typing import Any

from pettingzoo import ParallelEnv

from threefronts._core import Episode
from threefronts.envs._seats import EverySeat
from threefronts.envs._table import Observation, Table

Infos = dict[str, dict[str, Any]]


class SimultaneousEnv(EverySeat, ParallelEnv[str, Observation, Any]):
    """Each seat drafts its turn in a copy of the game, where no other seat
    has ordered anything. One that has finished waits, with the last action.
    """

    def __init__(self, table: Table) -> None:
        if table.episode.rules["turns"] != "simultaneous":
            raise ValueError("parallel_env needs simultaneous turns; "
                             "use env() for these rules")
        super().__init__(table)
        self.metadata["is_parallelizable"] = True
        self._drafts: dict[str, Episode] = {}
        self._orders: dict[str, list[str]] = {}

    def reset(self, seed: int | None = None,
              options: dict[str, Any] | None = None
              ) -> tuple[dict[str, Observation], Infos]:
        self._deal(seed)
        self._begin_turn()
        return ({agent: self._observe(agent) for agent in self.agents},
                {agent: {} for agent in self.agents})

    def step(self, actions: dict[str, Any]) -> tuple[
            dict[str, Observation], dict[str, float], dict[str, bool],
            dict[str, bool], Infos]:
        """An action that the mask forbids raises ValueError, and nobody's
        is played."""
        self._check_in_play()
        busy = [agent for agent in self.agents if not self._waits(agent)]
        if missing := [agent for agent in busy if agent not in actions]:
            raise ValueError(f"there is no action for {missing[0]}")
        orders = [self._drafts[agent].action_after(actions[agent])
                  for agent in busy]
        for agent, order in zip(busy, orders):
            if order:
                self._orders[agent].append(order)
            if order != "end":
                self._drafts[agent].choose(actions[agent])
        stepped = self.agents
        is_turn_over = all(map(self._waits, stepped))
        if is_turn_over:
            for agent in self._orders:
                for order in self._orders[agent]:
                    self._table.episode.play(order)
        results = {agent: self._table.result(self._seats[agent])
                   for agent in stepped}
        self.agents = [agent for agent in stepped if not results[agent][1]]
        if is_turn_over:
            self._begin_turn()
        return ({agent: self._observe(agent) for agent in stepped},
                {agent: results[agent][0] for agent in stepped},
                {agent: results[agent][1] for agent in stepped},
                dict.fromkeys(stepped, False),
                {agent: {} for agent in stepped})

    def _begin_turn(self) -> None:
        self._drafts, self._orders = {}, {}
        game = self._table.episode.game()
        # From a start, the earlier seats may already have ended this turn.
        for agent in self.agents:
            if self._seats[agent] >= (game.to_move or 0):
                if self._drafts:
                    game.play("end")
                self._drafts[agent] = Episode(
                    game, self._table.episode.version)
                self._orders[agent] = []

    def _waits(self, agent: str) -> bool:
        return self._orders.get(agent, ["end"])[-1:] == ["end"]

    def _observe(self, agent: str) -> Observation:
        seen = self._table.observe(self._seats[agent], self._drafts.get(agent))
        if agent in self.agents and self._waits(agent):
            seen["action_mask"][:-1], seen["action_mask"][-1] = 0, 1
        return seen
