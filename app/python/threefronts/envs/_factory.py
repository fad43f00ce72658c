"""Makes a game's environments, importing only what each one needs."""
from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from threefronts._players import Choose
from threefronts.envs._single import SingleEnv
from threefronts.envs._table import Table
from threefronts.envs._vector import BatchEnv

if TYPE_CHECKING:
    from threefronts.envs._aec import TurnEnv
    from threefronts.envs._parallel import SimultaneousEnv


@dataclass(frozen=True)
class Factory:
    name: str
    version: int = 0

    def env(self, preset: str | None = None,
            rules: dict[str, Any] | None = None,
            start: dict[str, Any] | None = None,
            render_mode: str | None = None, reward: str = "result") -> TurnEnv:
        """A PettingZoo AEC environment, with an agent in every seat."""
        from threefronts.envs._aec import TurnEnv
        return TurnEnv(Table(self.name, self.version, preset, rules, start,
                             render_mode, reward))

    def parallel_env(self, preset: str | None = "duel",
                     rules: dict[str, Any] | None = None,
                     start: dict[str, Any] | None = None,
                     render_mode: str | None = None,
                     reward: str = "result") -> SimultaneousEnv:
        """A PettingZoo parallel environment, for simultaneous turns."""
        from threefronts.envs._parallel import SimultaneousEnv
        return SimultaneousEnv(Table(self.name, self.version, preset, rules,
                                     start, render_mode, reward))

    def single(self, opponent: str | Choose = "casual",
               preset: str | None = None, rules: dict[str, Any] | None = None,
               start: dict[str, Any] | None = None,
               render_mode: str | None = None, seat: int | None = None,
               nodes: int | None = None, reward: str = "result") -> SingleEnv:
        """A Gymnasium environment, with an opponent in the other seats.

        That is a built-in bot, a `cmd:` program or a function of a `Game`.
        The learner's `seat` is drawn at each reset unless it is given.
        `nodes` limits a built-in bot's work for an action.
        """
        table = Table(self.name, self.version, preset, rules, start,
                      render_mode, reward)
        return SingleEnv(table, opponent, seat, nodes)

    def vector(self, num_envs: int = 1, opponent: str = "casual",
               **options: Any) -> BatchEnv:
        """So many of `single` in one `Batch`, whose options it takes."""
        return BatchEnv(self.name, self.version, num_envs, opponent, options)
