"""Trains the self-taught agent from nothing but the rules."""
import argparse
import json
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from threefronts._core import Agent, Game


def number(kind: type, least: float, most: float) -> Callable[[str], Any]:
    def parse(text: str) -> Any:
        if not least <= (value := kind(text)) <= most:
            raise argparse.ArgumentTypeError(f"must be {least} to {most}")
        return value

    parse.__name__ = "number"
    return parse


def setting(text: str) -> tuple[str, Any]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise argparse.ArgumentTypeError(f"takes KEY=VALUE, not {text!r}")
    try:
        return key, json.loads(value.lower())
    except ValueError:
        return key, value


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m threefronts.zero",
                                     description=__doc__)
    add = parser.add_argument
    add("game", help="evopawness")
    add("--preset", help="the rules to begin from")
    add("--set", type=setting, action="append", default=[],
        metavar="KEY=VALUE", help="change a rule")
    add("--out", type=Path, required=True, metavar="DIR",
        help="where the run is kept; one that is there is resumed")
    length = parser.add_mutually_exclusive_group().add_argument
    length("--minutes", type=number(float, 0.01, 10**6), default=30,
           help="the length of the whole run (default 30)")
    length("--games", type=number(int, 1, 10**12),
           help="the same in games, which makes the learning repeatable")
    add("--simulations", type=number(int, 2, 10_000), default=32,
        help="for each action of self-play (default 32)")
    add("--jobs", type=number(int, 1, 256), default=os.cpu_count(),
        help="games at once (default: one for each core)")
    add("--seed", type=number(int, 0, 2**63 - 1), default=1)
    return parser


def train(options: argparse.Namespace, game: Game) -> None:
    from threefronts.zero.folder import Folder
    from threefronts.zero.run import Run
    from threefronts.zero.trainer import Trainer

    folder = Folder(options.out, {
        "game": game.name, **game.rules, "--seed": options.seed})
    interrupted = threading.Event()
    for kind in (signal.SIGINT, signal.SIGTERM):
        signal.signal(kind, lambda *_: interrupted.set())
    with ThreadPoolExecutor(options.jobs) as threads:
        trainer = Trainer(game, options.simulations, options.seed, threads)
        run = Run(trainer, folder, threads)
        print(f"Learning on the {trainer.device}, from game "
              f"{trainer.games + 1:,}. Ctrl-C saves and stops.", flush=True)
        run.train(lambda: float(trainer.games / options.games if options.games
                                else run.seconds / 60 / options.minutes),
                  interrupted.is_set)
    print(f"It plays as zero:{folder.path / 'best.tfnet'}")
    if interrupted.is_set():
        sys.exit("Interrupted. The same command goes on from here.")


def main() -> None:
    parser = make_parser()
    options = parser.parse_args()
    try:
        game = Game(options.game, options.preset, dict(options.set), seed=0)
        Agent.shapes(game)  # Refuses a game that has no such agent.
    except ValueError as error:
        parser.error(str(error))
    try:
        train(options, game)
    except ModuleNotFoundError as error:
        sys.exit(f"error: {error}; install threefronts[zero]")
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
