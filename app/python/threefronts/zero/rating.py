"""Measures an agent in games that it does not learn from."""
import random
from collections.abc import Callable
from concurrent.futures import Executor

from threefronts._core import Agent, Game

LEVELS = {"novice": 1, "casual": 4, "level:6": 6, "skilled": 8,
          "level:9": 9}
NODES = 100
OPENING = 6

Player = Callable[[Game, int], str]


def searching(agent: Agent) -> Player:
    return lambda game, seed: agent.think(game, NODES, seed)


def built_in(level: str) -> Player:
    return lambda game, seed: game.think(level, seed=seed)


def score(player: Player, rival: Player, start: Game, games: int,
          threads: Executor) -> float:
    """The player's share of the points. Each seed is played both ways."""
    def play(number: int) -> float:
        seeds, seat = random.Random(number // 2), number % 2
        game = start.sample(seeds.getrandbits(64))
        for _ in range(OPENING):
            if not game.over:
                game.play(game.random_action(seeds.getrandbits(64)))
        seed = seeds.getrandbits(64)
        while (utility := game.utility) is None:
            mover = player if game.to_move == seat else rival
            game.play(mover(game, seed))
        return (utility[seat] + 1) / 2

    return sum(threads.map(play, range(games))) / games


def elo(scores: dict[str, float], game: Game) -> int:
    """The rating that would be expected to take as many points."""
    rivals = [game.level_ratings[LEVELS[level] - 1] for level in scores]

    def surplus(rating: int) -> float:
        expected = (1 / (1 + 10 ** ((rival - rating) / 400))
                    for rival in rivals)
        return abs(sum(scores.values()) - sum(expected))

    # Beyond these, the games no longer tell one rating from another.
    return min(range(min(rivals) - 400, max(rivals) + 601, 10), key=surplus)
