"""Who plays the seats that the learner does not."""
import json
import os
import queue
import shlex
import subprocess
import threading
import weakref
from typing import Any

from threefronts._batch import nodes_for
from threefronts._core import Episode
from threefronts._players import Choose, OneAtATime

PROGRAM_MS = 100
PATIENCE = 35  # Seconds, which a match allows for a first answer.


class Opponent:
    """It is shown only the mover's view."""

    def act(self, episode: Episode, seed: int) -> str:
        raise NotImplementedError

    def close(self) -> None:
        """Ends the game. It may be asked about another afterwards."""


class BuiltIn(Opponent):
    def __init__(self, level: str, nodes: int | None) -> None:
        self._level, self._nodes = level, nodes_for(level, nodes)

    def act(self, episode: Episode, seed: int) -> str:
        return episode.think(self._level, nodes=self._nodes, seed=seed)


class Function(Opponent):
    def __init__(self, choose: Choose) -> None:
        self._choose = choose
        self._next_action = OneAtATime(choose)

    def act(self, episode: Episode, seed: int) -> str:
        return self._next_action(episode.game().sample(seed))

    def close(self) -> None:
        self._next_action = OneAtATime(self._choose)


class Process:
    """A running program, whose answers can be waited for with a limit."""

    def __init__(self, words: list[str]) -> None:
        self._child = subprocess.Popen(
            words, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            encoding="utf-8", errors="replace")
        self._answers: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=self._read, args=(self._child, self._answers),
                         daemon=True).start()
        self.stop = weakref.finalize(self, self._stop, self._child)

    def ask(self, position: dict[str, Any]) -> dict[str, Any]:
        try:
            print(json.dumps(position), file=self._child.stdin, flush=True)
            line = self._answers.get(timeout=PATIENCE)
        except OSError:
            line = ""
        except queue.Empty:
            raise RuntimeError("the opponent did not answer in "
                               f"{PATIENCE} seconds") from None
        if not line:
            raise RuntimeError("the opponent exited without an answer")
        try:
            answer: dict[str, Any] = json.loads(line)
            if isinstance(answer["action"], str):
                return answer
        except (ValueError, KeyError):
            pass
        raise RuntimeError(f"the opponent answered {line.strip()[:200]!r}")

    @staticmethod
    def _read(child: "subprocess.Popen[str]",
              answers: "queue.SimpleQueue[str]") -> None:
        with child.stdout or open(os.devnull) as lines:
            for line in lines:
                if line.lstrip().startswith("{"):
                    answers.put(line)
        answers.put("")

    @staticmethod
    def _stop(child: "subprocess.Popen[str]") -> None:
        try:
            if child.stdin:
                child.stdin.close()
            child.wait(1)
        except (OSError, subprocess.TimeoutExpired):
            child.kill()
            child.wait()


class Program(Opponent):
    """A process for each seat and game, as in a match."""

    def __init__(self, command: str) -> None:
        self._words = [os.path.expanduser(w) for w in shlex.split(command)]
        if not self._words:
            raise ValueError("cmd: must be followed by a command")
        self._processes: dict[int | None, Process] = {}

    def act(self, episode: Episode, seed: int) -> str:
        if episode.to_move not in self._processes:
            self._processes[episode.to_move] = Process(self._words)
        position = episode.game().position() | {"ms": PROGRAM_MS}
        return str(self._processes[episode.to_move].ask(position)["action"])

    def close(self) -> None:
        while self._processes:
            self._processes.popitem()[1].stop()


def opponent_of(player: str | Choose, nodes: int | None,
                episode: Episode) -> Opponent:
    if not isinstance(player, str):
        if not callable(player):
            raise TypeError(f"an opponent is text or a function: {player!r}")
        return Function(player)
    if player.startswith("cmd:"):
        return Program(player.removeprefix("cmd:"))
    episode.think(player, nodes=1)  # Refuses an unknown one.
    return BuiltIn(player, nodes)
