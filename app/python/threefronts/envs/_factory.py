"""Makes a game's environments, importing only what each one needs."""
from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from threefronts.envs._table import Table

if TYPE_CHECKING:
    from threefronts.envs._aec import TurnEnv
    from threefronts.envs._single import SingleEnv


@dataclass(frozen=True)
class Factory:
    name: str

    def env(self, preset: str | None = None,
            rules: dict[str, Any] | None = None,
            start: dict[str, Any] | None = None,
            render_mode: str | None = None) -> TurnEnv:
        """A PettingZoo AEC environment, with an agent in every seat."""
        from threefronts.envs._aec import TurnEnv
        return TurnEnv(Table(self.name, preset, rules, start, render_mode))

    def single(self, opponent: str = "casual", preset: str | None = None,
               rules: dict[str, Any] | None = None,
               start: dict[str, Any] | None = None,
               render_mode: str | None = None, seat: int | None = None,
               nodes: int | None = None) -> SingleEnv:
        """A Gymnasium environment, with a built-in bot in the other seats.

        The learner's `seat` is drawn at each reset unless it is given.
        `nodes` limits the bot's work for an action.
        """
        from threefronts.envs._single import SingleEnv
        table = Table(self.name, preset, rules, start, render_mode)
        return SingleEnv(table, opponent, seat, nodes)
