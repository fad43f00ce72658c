#!/usr/bin/env python3
"""Times random EvoPawness play from Python, through the pipe and without."""
import itertools
import json
import os
import random
import statistics
import subprocess
import time
from collections.abc import Iterator
from typing import Any

import threefronts
from threefronts.envs import evopawness_v0

ROUNDS = 5
SECONDS = 2


def pipe_steps() -> Iterator[None]:
    with subprocess.Popen(["threefronts-cli", "env"], text=True,
                          stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE) as env:
        def ask(**request: Any) -> Any:
            assert env.stdin and env.stdout
            print(json.dumps(request), file=env.stdin, flush=True)
            return json.loads(env.stdout.readline())

        for seed in itertools.count():
            position = ask(op="new", game="evopawness", seed=seed)
            while not position["over"]:
                action = random.choice(position["actions"])
                position = ask(op="play", action=action)
                yield


def game_steps() -> Iterator[None]:
    for seed in itertools.count():
        game = threefronts.Game("evopawness", seed=seed)
        while not game.over:
            game.play(random.choice(game.actions() or []))
            yield


def environment_steps() -> Iterator[None]:
    env = evopawness_v0.env()
    for seed in itertools.count():
        env.reset(seed=seed)
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated or not seen:
                env.step(None)
            else:
                env.step(random.choice(seen["action_mask"].nonzero()[0]))
                yield


def take(steps: Iterator[None], count: int) -> None:
    for _ in itertools.islice(steps, count):
        pass


def rate(steps: Iterator[None]) -> float:
    batch, taken, start = 1000, 0, time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        take(steps, batch)
        taken += batch
    return taken / (time.perf_counter() - start)


def resident_kib() -> int:
    with open("/proc/self/statm") as statm:
        return int(statm.read().split()[1]) * os.sysconf("SC_PAGESIZE") // 1024


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    random.seed(1)
    loops = {"threefronts-cli env": pipe_steps, "Game": game_steps,
             "evopawness_v0": environment_steps}
    running = [loop() for loop in loops.values()]
    rounds = [[rate(steps) for steps in running] for _ in range(ROUNDS)]
    medians = [statistics.median(rates) for rates in zip(*rounds)]
    for name, median in zip(loops, medians):
        print(f"{name:20} {median:9,.0f} steps a second, "
              f"{median / medians[0]:5.1f} times")
    for name in ("Game", "evopawness_v0"):
        steps = loops[name]()
        take(steps, 10_000)
        early = resident_kib()
        take(steps, 990_000)
        print(f"{name:20} {early:,} KiB after 10,000 steps, "
              f"{resident_kib():,} KiB after a million")


if __name__ == "__main__":
    main()
