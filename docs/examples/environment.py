#!/usr/bin/env python3
"""Plays a game through the environment: random actions against a bot."""
import json
import random
import subprocess
from typing import Any

env = subprocess.Popen(["threefronts-cli", "env"], text=True,
                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def ask(**request: Any) -> Any:
    assert env.stdin and env.stdout
    print(json.dumps(request), file=env.stdin, flush=True)
    reply = json.loads(env.stdout.readline())
    if not reply["ok"]:
        raise RuntimeError(reply["error"])
    return reply


random.seed(1)
position = ask(op="new", game="evopawness", seed=1)
while not position["over"]:
    if position["toMove"] == 0:
        action = random.choice(position["actions"])
    else:
        action = ask(op="think", level="master", nodes=2000, seed=1)["action"]
    position = ask(op="play", action=action)
print("utility:", position["utility"])
env.communicate()
