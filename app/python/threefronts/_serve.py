"""Speaks the protocol of a `cmd:` player."""
import contextlib
import json
import sys
from collections.abc import Callable
from typing import Any

from threefronts._core import Game
from threefronts._players import Choose, OneAtATime, Policy, policy_player


def serve(choose: Choose,
          on_result: Callable[[dict[str, Any]], object] | None = None,
          on_past: Callable[[list[dict[str, Any]]], object] | None = None,
          stay_alive: bool = False) -> None:
    """Answers each position on standard input with `choose(game)`.

    The game starts from the seat's view, with a guess at whatever that
    hides, and `game.ms` is the time left for the turn. `on_result` is given
    the finished position. In a series, `on_past` is given the earlier games
    before the first move. Whatever they print goes to the bot's log.
    `choose` may give a whole turn, as a list of actions. With
    `stay_alive`, a match keeps the program running from game to game.
    """
    answers, next_action = sys.stdout, OneAtATime(choose)
    for line in sys.stdin:
        if not line.strip():
            continue
        position = json.loads(line)
        with contextlib.redirect_stdout(sys.stderr):
            if position["over"]:
                if on_result:
                    on_result(position)
                continue
            if position.get("newGame"):
                next_action = OneAtATime(choose)
            if on_past and "past" in position:
                on_past(position["past"])
            game = Game(position["game"], rules=position["rules"],
                        start={"view": position["view"]})
            game.ms = position.get("ms")
            action = next_action(game)
        answer: dict[str, Any] = {"action": action}
        if on_result:
            answer["wantResult"] = True
        if stay_alive:
            answer["stayAlive"] = True
        print(json.dumps(answer), file=answers, flush=True)


def serve_policy(policy: Policy, version: int = 0) -> None:
    """Serves `policy(observation, mask)`, as trained in that version."""
    serve(policy_player(policy, version), stay_alive=True)
