#!/usr/bin/env python3
"""Measures how fair and decisive a Betelgeuse preset with a giant is.

`master` plays every seat, and each game has a seed of its own.
"""
import argparse
import multiprocessing
from functools import partial
from statistics import mean, median
from typing import NamedTuple

from player import Player


class Result(NamedTuple):
    seats: int
    winner: int | None
    turns: int
    is_before_limit: bool
    first_holder: int | None


def play(options: argparse.Namespace, seed: int) -> Result:
    first_holder = None
    with Player(options.program, options.ms) as player:
        position = player.ask(op="new", game="betelgeuse",
                              preset=options.preset, seed=seed)
        while not position["over"]:
            position = player.ask(op="play", action=player.choose(position))
            view = position["view"]
            if first_holder is None:
                first_holder = view["stars"][view["giant"] - 1]["owner"]
    rules, turns = position["rules"], position["view"]["turn"]
    return Result(rules["players"], position["winner"], turns,
                  turns < rules["turnLimit"], first_holder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a threefronts-cli")
    parser.add_argument("preset")
    for name, default in (("games", 400), ("seed", 0), ("ms", 5), ("jobs", 2)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    with multiprocessing.Pool(options.jobs) as pool:
        games = pool.map(partial(play, options), seeds, 1)

    for seat in range(games[0].seats):
        print(f"Won by seat {seat}: "
              f"{mean(game.winner == seat for game in games):.1%}")
    print(f"Median turns: {median(game.turns for game in games)}")
    print("Decided before the turn limit: "
          f"{mean(game.is_before_limit for game in games):.1%}")
    by_first_holder = mean(
        game.winner is not None and game.winner == game.first_holder
        for game in games)
    print(f"Won by the seat that first took the giant: {by_first_holder:.1%}")


if __name__ == "__main__":
    main()
