"""What PettingZoo's two APIs share: an agent in every seat."""
import random
from typing import Any

from gymnasium import spaces

from threefronts._core import Game
from threefronts.envs._table import Table


class EverySeat:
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
        self.state_space = table.state_space()
        self.agents: list[str] = []

    @property
    def game(self) -> Game:
        """A copy of the game, secrets and all, to save or to look at."""
        return self._table.episode.game()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def state(self) -> Any:
        return self._table.state()

    def render(self) -> Any:
        return self._table.render(None)

    def close(self) -> None:
        """There is nothing to release."""

    def _deal(self, seed: int | None) -> None:
        self._table.deal(self._seeds.getrandbits(64) if seed is None else seed)
        self._table.begin_rewards()
        if seed is not None:
            self._seeds.seed(int(seed))
        self.agents = [
            self.possible_agents[seat] for seat in self._table.seats_in()]

    def _check_in_play(self) -> None:
        if not self.agents:
            raise RuntimeError("no game is in play; call reset() first")
