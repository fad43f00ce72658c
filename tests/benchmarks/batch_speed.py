#!/usr/bin/env python3
"""Times a Batch's steps beside clearing its arrays, and beside `env`."""
import importlib
import random
import statistics
import time
from collections.abc import Callable

import numpy as np

from threefronts import Batch

ROUNDS, SECONDS = 5, 0.2
GAMES = {"evopawness": "rebalanced", "battleship": "classic",
         "betelgeuse": "duel"}

# Does some work, and gives the steps in it and the seconds that they took.
Work = Callable[[], tuple[int, float]]


def timed(steps: int, call: Callable[[], object]) -> tuple[int, float]:
    start = time.perf_counter()
    call()
    return steps, time.perf_counter() - start


def stepping(batch: Batch) -> Work:
    dice = np.random.default_rng(1)
    noise = dice.integers(1, 128, (2 * batch.size, batch.masks.shape[1]),
                          np.int8)

    def work() -> tuple[int, float]:
        first = dice.integers(batch.size)
        choices = (noise[first:first + batch.size] * batch.masks).argmax(1)
        return timed(batch.size, lambda: batch.step(choices))

    return work


def clearing(batch: Batch) -> Work:
    def clear() -> None:
        batch.observations.view(np.uint8).fill(0)
        batch.masks.fill(0)

    return lambda: timed(batch.size, clear)


def one_at_a_time(name: str) -> Work:
    env = importlib.import_module(f"threefronts.envs.{name}_v0").env(
        GAMES[name])
    env.reset(seed=1)

    def work() -> tuple[int, float]:
        start = time.perf_counter()
        seen, _, has_ended, _, _ = env.last()
        seeing = time.perf_counter() - start
        if has_ended:
            return timed(0, env.reset)
        choice = random.choice(seen["action_mask"].nonzero()[0])
        return 1, seeing + timed(1, lambda: env.step(choice))[1]

    return work


def rate(work: Work) -> float:
    """Choosing the actions is left out of the time."""
    steps, seconds = 0, 0.0
    while seconds < SECONDS:
        more, longer = work()
        steps, seconds = steps + more, seconds + longer
    return steps / seconds


def main() -> None:
    random.seed(1)
    for name, preset in GAMES.items():
        works = {"env": one_at_a_time(name),
                 "clearing 256": clearing(Batch(name, 256, preset))}
        for size in (256, 2048):
            for threads in (1, 2):
                works[f"{size} games, {threads} thread(s)"] = stepping(
                    Batch(name, size, preset, seed=1, threads=threads))
        works["256 against casual"] = stepping(
            Batch(name, 256, preset, seed=1, opponent="casual"))
        rounds = [list(map(rate, works.values())) for _ in range(ROUNDS)]
        for label, rates in zip(works, zip(*rounds)):
            print(f"{name:11} {label:24} "
                  f"{statistics.median(rates):12,.0f} steps a second")


if __name__ == "__main__":
    main()
