#!/usr/bin/env python3
"""A Battleship bot: Monte Carlo tree search over guesses at the fleet."""
import math
import random
import time
from collections import defaultdict
from dataclasses import dataclass, field

from threefronts import Game, serve

HORIZON = 3  # Shots. Whole games of random ones would drown the signal.


@dataclass
class Branch:
    """A shot. What follows depends on the answer, not on the guess."""
    visits: int = 0
    total: float = 0
    after: dict[str, "Node"] = field(default_factory=dict)


Node = defaultdict[str, Branch]


def descend(node: Node, game: Game, seat: int, depth: int) -> float:
    """Plays one line, and gives its hits, with later ones counting less."""
    while game.to_move not in (seat, None):
        game.play(random.choice(game.actions() or []))
    shots = game.actions()
    if depth == 0 or not shots:
        return 0
    doubt = math.log(1 + sum(branch.visits for branch in node.values()))

    def promise(shot: str) -> float:
        branch = node.get(shot)
        if not branch:
            return 10 + random.random()
        return (branch.total / branch.visits
                + 0.5 * math.sqrt(doubt / branch.visits))

    shot = max(shots, key=promise)
    game.play(shot)
    answer = game.position(seat)["view"]["shots"][-1]["result"]
    branch = node[shot]
    child = branch.after.setdefault(answer, defaultdict(Branch))
    value = float(answer != "miss")
    value += 0.3 * descend(child, game, seat, depth - 1)
    branch.visits += 1
    branch.total += value
    return value


def best_shot(game: Game, guesses: int, deadline: float = math.inf) -> str:
    root: Node = defaultdict(Branch)
    for _ in range(guesses):
        guess = game.sample(random.getrandbits(64))
        descend(root, guess, game.to_move or 0, HORIZON)
        if time.monotonic() > deadline:
            break
    return max(root, key=lambda shot: (root[shot].visits, root[shot].total))


def choose(game: Game) -> str:
    if game.actions() is None:  # The fleet is still to be placed.
        return game.random_action()
    deadline = time.monotonic() + 0.9 * (game.ms or 100) / 1000
    return best_shot(game, 100_000, deadline)


if __name__ == "__main__":
    serve(choose)
