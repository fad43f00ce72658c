"""Speaks the protocol of a `cmd:` player."""
import contextlib
import json
import sys
from collections.abc import Callable
from typing import Any

from threefronts._core import Game


def serve(choose: Callable[[Game], str],
          on_result: Callable[[dict[str, Any]], object] | None = None,
          on_past: Callable[[list[dict[str, Any]]], object] | None = None,
          ) -> None:
    """Answers each position on standard input with `choose(game)`.

    The game starts from the seat's view, with a guess at whatever that
    hides, and `game.ms` is the time left for the turn. `on_result` is given
    the finished position. In a series, `on_past` is given the earlier games
    before the first move. Whatever they print goes to the bot's log.
    """
    answers = sys.stdout
    for line in sys.stdin:
        if not line.strip():
            continue
        position = json.loads(line)
        with contextlib.redirect_stdout(sys.stderr):
            if position["over"]:
                if on_result:
                    on_result(position)
                continue
            if on_past and "past" in position:
                on_past(position["past"])
            game = Game(position["game"], rules=position["rules"],
                        start={"view": position["view"]})
            game.ms = position.get("ms")
            action = choose(game)
        if not isinstance(action, str):
            raise TypeError(f"an action is text, but choose() gave {action!r}")
        answer: dict[str, Any] = {"action": action}
        if on_result:
            answer["wantResult"] = True
        print(json.dumps(answer), file=answers, flush=True)
