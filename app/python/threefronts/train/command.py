"""Trains a network by self-play, from nothing but the rules."""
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

from threefronts._core import Agent, Game, Master

BUILT_IN = "built-in"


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


def make_parser(name: str, network: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(name, description=__doc__)
    add = parser.add_argument
    add("game", help="evopawness or betelgeuse")
    add("--network", choices=["master", "zero"], default=network,
        help=f"whose network to train (default {network})")
    add("--preset", help="the rules to begin from; with no --preset or --set, "
        "master learns across the whole range of the options")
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
        help="for each action of zero's self-play (default 32)")
    add("--from", dest="start", metavar="FILE",
        help=f"begin from a .tfnet file, or from master's {BUILT_IN} weights")
    add("--rate", type=number(float, 1e-9, 0.1),
        help="the learning rate at the start")
    add("--jobs", type=number(int, 1, 256), default=os.cpu_count(),
        help="games at once (default: one for each core)")
    add("--seed", type=number(int, 0, 2**63 - 1), default=1)
    return parser


def first_weights(start: str, game: Game,
                  decode: Callable[[bytes], list[bytes]]) -> list[bytes]:
    if start == BUILT_IN:
        return Master.built_in(game)
    try:
        return decode(Path(start).expanduser().read_bytes())
    except ValueError as error:
        raise ValueError(f"cannot open {start}: {error}") from None


def train(options: argparse.Namespace, game: Game) -> None:
    # Its threads would wait for the games' cores, and take ten times as long.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from threefronts.train.folder import Folder
    from threefronts.train.master import MasterSubject
    from threefronts.train.run import Run
    from threefronts.train.trainer import Trainer
    from threefronts.zero.subject import ZeroSubject

    subject: ZeroSubject | MasterSubject = (
        ZeroSubject(game, options.simulations) if options.network == "zero"
        else MasterSubject(game, not (options.preset or options.set)))
    weights = options.start and first_weights(options.start, game,
                                              subject.decode)
    folder = Folder(options.out, {"game": game.name, **subject.settings,
                                  **game.rules, "--seed": options.seed})
    interrupted = threading.Event()
    for kind in (signal.SIGINT, signal.SIGTERM):
        signal.signal(kind, lambda *_: interrupted.set())
    with ThreadPoolExecutor(options.jobs) as threads:
        trainer = Trainer(subject, options.seed, threads, options.rate)
        if weights:
            trainer.network.set_matrices(weights)
        run = Run(trainer, folder, threads)
        print(f"Learning on the {trainer.device}, from game "
              f"{trainer.games + 1:,}. Ctrl-C saves and stops.", flush=True)
        run.train(lambda: float(trainer.games / options.games if options.games
                                else run.seconds / 60 / options.minutes),
                  interrupted.is_set)
    best = folder.path / "best.tfnet"
    print(f"It plays as zero:{best}" if options.network == "zero"
          else f"The weights are in {best}")
    if interrupted.is_set():
        sys.exit("Interrupted. The same command goes on from here.")


def main(name: str, network: str) -> None:
    parser = make_parser(name, network)
    options = parser.parse_args()
    if options.network == "zero" and options.start == BUILT_IN:
        parser.error(f"--from {BUILT_IN} is for master; give zero a file")
    try:
        game = Game(options.game, options.preset, dict(options.set), seed=0)
        # Refuses a game that has no such network.
        (Agent.layers if options.network == "zero" else Master.layers)(game)
    except ValueError as error:
        parser.error(str(error))
    try:
        train(options, game)
    except ModuleNotFoundError as error:
        sys.exit(f"error: {error}; install threefronts[train]")
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
