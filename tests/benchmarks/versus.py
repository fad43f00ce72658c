#!/usr/bin/env python3
"""Plays one `master` against others that differ in build or in time.

Each build's environment follows the same game, so the rules must be ones
that both know. Every seed is played from every seat.
"""
import argparse
import json
import math
import multiprocessing
from functools import partial
from typing import Any

from player import Json, Player


def ask_both(players: list[Player], **request: Any) -> Json:
    first, second = (player.ask(**request) for player in players)
    if any(first[key] != second[key] for key in ("toMove", "winner")):
        raise RuntimeError(f"The builds disagree after {request}")
    return first


def play(options: argparse.Namespace, game: int) -> float:
    with (Player(options.program, options.ms) as own,
          Player(options.rival, options.rival_ms) as rival):
        return share_of_win([own, rival], options, game)


def share_of_win(players: list[Player], options: argparse.Namespace,
                 game: int) -> float:
    seed, own_seat = divmod(game, options.seats)
    position = ask_both(players, op="new", game=options.game,
                        preset=options.preset, rules=options.rules,
                        seed=options.seed + seed)
    while not position["over"]:
        if own_seat in position["view"].get("out", []):
            return 0
        action = players[position["toMove"] != own_seat].choose(position)
        position = ask_both(players, op="play", action=action)
    utility: list[int] = position["utility"]
    if len(utility) != options.seats:
        raise RuntimeError(f"These rules have {len(utility)} seats")
    best = max(utility)
    return 1 / utility.count(best) if utility[own_seat] == best else 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the threefronts-cli to measure")
    parser.add_argument("rival", help="the one that plays the other seats")
    parser.add_argument("game")
    parser.add_argument("preset")
    parser.add_argument("--rules", type=json.loads, default={})
    for name, default in (("seats", 2), ("games", 400), ("seed", 0),
                          ("ms", 20), ("rival-ms", 20), ("jobs", 2)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with multiprocessing.Pool(options.jobs) as pool:
        shares = pool.map(partial(play, options), range(options.games), 1)
    score = sum(shares) / options.games
    error = math.sqrt(score * (1 - score) / options.games)
    print(f"{score:.1%} of {options.games}, standard error {error:.1%}")


if __name__ == "__main__":
    main()
