#!/usr/bin/env python3
"""Reviews the same EvoPawness games with two builds, and compares their
times, and how often each agrees with a long search.

The two builds turn scores into chances differently, so each gives a long
review of its own, and both are held against both. Those go by nodes, and are
kept in the folder for the next run.
"""
import argparse
import json
import os
import subprocess
from pathlib import Path

# How grave each grade is. Only an error needs agreeing on.
GRAVITY = {"best": 0, "good": 0, "inaccuracy": 1, "mistake": 2, "blunder": 2}


def run(*words: object) -> str:
    return subprocess.run([str(word) for word in words], check=True,
                          stdout=subprocess.PIPE, text=True).stdout


def play(options: argparse.Namespace) -> list[Path]:
    """The rival plays them, so that both builds can read them."""
    for preset in ("original", "rebalanced"):
        if not (options.folder / preset).exists():
            run(options.rival, "match", "evopawness", "--preset", preset,
                "--seat", "casual", "--seat", "level:6", "--nodes", 1000,
                "--games", options.games, "--seed", options.seed,
                "--save-dir", options.folder / preset)
    return sorted(options.folder.glob("*/*.tfgame"))


def gravities(review: str) -> list[int]:
    return [GRAVITY[each["grade"]] for each in json.loads(review)["actions"]]


def long_review(program: str, nodes: int, game: Path, name: str) -> list[int]:
    kept = game.with_suffix(f".{name}.json")
    if not kept.exists():
        kept.write_text(run(program, "review", game, "--json",
                            "--nodes", nodes))
    return gravities(kept.read_text())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the threefronts-cli to measure")
    parser.add_argument("rival", help="the one to compare it with")
    parser.add_argument("folder", type=Path, help="for games and reviews")
    parser.add_argument("--games", type=int, default=1, help="of each preset")
    parser.add_argument("--seed", type=int, default=7005)
    parser.add_argument("--nodes", type=int, default=600_000)
    parser.add_argument("--rival-nodes", type=int, default=600_000)
    parser.add_argument("--long-only", action="store_true",
                        help="stop before anything is timed")
    options = parser.parse_args()
    games = play(options)
    builds = {"program": (options.program, options.nodes),
              "rival": (options.rival, options.rival_nodes)}
    long = {name: [gravity for game in games
                   for gravity in long_review(program, nodes, game, name)]
            for name, (program, nodes) in builds.items()}
    if options.long_only:
        return
    for name, (program, _) in builds.items():
        start = os.times()
        quick = [gravity for game in games for gravity
                 in gravities(run(program, "review", game, "--json"))]
        end = os.times()
        print(f"{name}: {len(quick)} actions "
              f"in {end.elapsed - start.elapsed:.1f} s, and "
              f"{end.children_user - start.children_user:.1f} s of CPU")
        for judge, slow in long.items():
            pairs = list(zip(quick, slow, strict=True))
            print(f"  against the {judge}'s long review: "
                  f"{sum(a == b for a, b in pairs)} graded alike, "
                  f"{pairs.count((2, 0))} false mistakes, "
                  f"{pairs.count((0, 2))} of {slow.count(2)} mistakes missed")


if __name__ == "__main__":
    main()
