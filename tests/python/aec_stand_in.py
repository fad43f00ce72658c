"""As much of PettingZoo's AECEnv as the environments lean on.

Where PettingZoo is missing, it lets their own code be tested all the same.
"""


class AECEnv:
    def __class_getitem__(cls, _):
        return cls

    def agent_iter(self, max_iter):
        while self.agents:
            yield self.agent_selection

    def last(self, observe):
        agent = self.agent_selection
        return (self.observe(agent) if observe else None,
                self._cumulative_rewards[agent], self.terminations[agent],
                self.truncations[agent], self.infos[agent])

    def _accumulate_rewards(self):
        for agent, reward in self.rewards.items():
            self._cumulative_rewards[agent] += reward

    def _deads_step_first(self):
        self._skip_agent_selection = self.agent_selection
        self._select_next()

    def _was_dead_step(self, action):
        assert action is None
        self.agents.remove(self.agent_selection)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._select_next()

    def _select_next(self):
        self.agent_selection = next(
            (agent for agent in self.agents
             if self.terminations[agent] or self.truncations[agent]),
            self._skip_agent_selection)


class ParallelEnv:
    def __class_getitem__(cls, _):
        return cls
