"""A build's `master`, reached through its environment."""
import json
import subprocess
import time
from typing import Any

Json = dict[str, Any]


class Player:
    def __init__(self, program: str, ms_a_turn: int) -> None:
        self.ms_a_turn = ms_a_turn
        self.turn = (0, 0)
        self.ms_left = 0.0
        self.env = subprocess.Popen(
            [program, "env"], text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self) -> "Player":
        return self

    def __exit__(self, *_: object) -> None:
        self.env.communicate()

    def ask(self, **request: Any) -> Json:
        assert self.env.stdin and self.env.stdout
        print(json.dumps(request), file=self.env.stdin, flush=True)
        reply: Json = json.loads(self.env.stdout.readline())
        if not reply["ok"]:
            raise RuntimeError(reply["error"])
        return reply

    def choose(self, position: Json) -> str:
        """Spends from the time of the mover's whole turn, as a match does."""
        turn = (position["view"]["turn"], position["toMove"])
        if turn != self.turn:
            self.turn, self.ms_left = turn, self.ms_a_turn
        start = time.perf_counter()
        reply = self.ask(op="think", ms=max(1, round(self.ms_left)))
        self.ms_left -= (time.perf_counter() - start) * 1000
        return str(reply["action"])
