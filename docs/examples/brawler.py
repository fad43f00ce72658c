#!/usr/bin/env python3
"""An EvoPawness bot: kill if it can, else hit, else grow, else close in."""
import json
import sys
from typing import Any


def distance(first: str, second: str) -> int:
    return sum(abs(ord(a) - ord(b)) for a, b in zip(first, second))


def merit(action: str, position: dict[str, Any]) -> float:
    pieces = {piece["square"]: piece for piece in position["view"]["pieces"]}
    source, verb, target = action[:2], action[2], action[3:]
    if verb == "x":
        kills = pieces[source]["atk"] >= pieces[target]["hp"]
        return 100 if kills else 50
    if verb == "=":
        return 30 if target == "N" else 20
    if verb == "-":
        return -min(distance(target, square)
                    for square, piece in pieces.items()
                    if piece["seat"] != position["toMove"])
    return -3  # Activating, or passing.


for line in sys.stdin:
    position = json.loads(line)
    best = max(position["actions"], key=lambda each: merit(each, position))
    print(json.dumps({"action": best}), flush=True)
