"""Turns what people write into something that answers one action at a time."""
from collections.abc import Callable, Iterable
from typing import Any

from threefronts._core import Episode, Game

Choose = Callable[[Game], str | Iterable[str]]
Policy = Callable[[Any, Any], Any]


class OneAtATime:
    """Lets a function answer with a whole turn, as a list of actions."""

    def __init__(self, choose: Choose) -> None:
        self._choose = choose
        self._turn: tuple[int, int | None] | None = None
        self._left: list[str] = []

    def __call__(self, game: Game) -> str:
        if not self._left or self._turn != (game.turn, game.to_move):
            self._turn = game.turn, game.to_move
            self._left = self._actions_for(game)
        return self._left.pop(0)

    def _actions_for(self, game: Game) -> list[str]:
        ends = ["end"] if game.name == "betelgeuse" else []
        answer = self._choose(game)
        if isinstance(answer, str):
            return [answer]
        is_turn = isinstance(answer, Iterable) and not isinstance(answer, dict)
        actions = list(answer) if is_turn else []
        if not (is_turn and actions + ends and all(
                isinstance(action, str) for action in actions)):
            raise TypeError(f"an action is text, but choose() gave {answer!r}")
        return actions if actions[-1:] == ends else actions + ends


def policy_player(policy: Policy, version: int = 0) -> Callable[[Game], str]:
    """A player for `serve` or an environment, from a trained policy.

    `policy(observation, mask)` gives a choice, as in that version's
    environment. It needs NumPy.
    """
    import numpy as np

    def choose(game: Game) -> str:
        episode, seat = Episode(game, version), game.to_move or 0
        while True:
            observation = np.empty(episode.shape, np.float32)
            mask = np.empty(episode.choice_count, np.int8)
            episode.observe(seat, observation, mask)
            choice = int(policy(observation, mask))
            if action := episode.action_after(choice):
                return action
            episode.choose(choice)

    return choose
