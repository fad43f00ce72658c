"""No Python code can crash the interpreter."""
import copy
import pickle
import subprocess
import sys

import pytest

from threefronts import Episode, Game
from threefronts._core import Agent

PROTOCOLS = range(pickle.HIGHEST_PROTOCOL + 1)
WAYS_TO_COPY = [copy.copy, copy.deepcopy] + [
    lambda each, protocol=protocol: pickle.loads(pickle.dumps(each, protocol))
    for protocol in PROTOCOLS]

STATIC = ("load", "layers", "decode", "built_in", "__init__")

DAEMONS = """
import os, sys, threading
from threefronts import Game
from threefronts._core import Agent
game = Game("evopawness", seed=1)
agent = Agent(game, [bytes(4 * each["rows"] * each["width"])
                     for each in Agent.layers(game) if each["rows"]])
running = threading.Semaphore(0)
def repeat():
    running.release()
    while True:
        {call}
for _ in range(3):
    threading.Thread(target=repeat, daemon=True).start()
    running.acquire()
"""


class Noted(Game):
    __slots__ = ("slot", "__dict__")

    def __init__(self, note):
        super().__init__("battleship", seed=1)
        self.notes, self.slot = [note, self], note


class NotedEpisode(Episode):
    pass


def blank_agent():
    game = Game("evopawness")
    return Agent(game, [bytes(4 * each["rows"] * each["width"])
                        for each in Agent.layers(game) if each["rows"]])


def exits_cleanly(script):
    done = subprocess.run([sys.executable, "-c", script],
                          capture_output=True, text=True, timeout=120)
    return (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("call", [
    "game.think('casual', nodes=50)", "game.think(nodes=50_000)",
    "game.think(ms=10**7, threads=2)", "game.think('zero', ms=10**7)",
    "agent.self_play(10_000, 1)", "agent.think(game, 10**9, 1)",
    "Game(game.name, start=game.position())"])
def test_a_daemon_thread_may_be_at_work_at_exit(call):
    assert exits_cleanly(DAEMONS.format(call=call))


@pytest.mark.parametrize("duplicate", WAYS_TO_COPY)
def test_a_copy_is_the_same_game(duplicate):
    game = Game("betelgeuse", "duel", seed=1)
    game.ms = 7
    twin = duplicate(game)
    assert (twin.position(), twin.ms) == (game.position(), 7)
    assert duplicate(Episode(game)).game().position() == game.position()
    twin.play("end")
    assert game.history == []


@pytest.mark.parametrize("duplicate", [*WAYS_TO_COPY, Game.copy])
def test_a_subclass_survives(duplicate):
    game = Noted("mine")
    game.play(game.random_action(1))
    twin = duplicate(game)
    is_shallow = duplicate in (copy.copy, Game.copy)
    assert type(twin) is Noted and twin.history == game.history
    assert twin.slot == "mine"
    assert twin.notes == ["mine", game if is_shallow else twin]
    twin.undo()
    assert len(game.history) == 1


@pytest.mark.parametrize("duplicate", WAYS_TO_COPY)
def test_an_episodes_subclass_survives(duplicate):
    episode = NotedEpisode(Game("evopawness"))
    episode.note = 1
    twin = duplicate(episode)
    assert (type(twin), twin.note, twin.turn) == (NotedEpisode, 1, 1)


def test_a_released_pickle_still_loads():
    game = pickle.loads(
        b'\x80\x02cthreefronts._core\nGame\n)\x81CC{"format":"threefronts",'
        b'"version":1,"game":"battleship","seed":"7"}K\x05\x86b.')
    assert (game.name, game.ms) == ("battleship", 5)


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_an_agent_cannot_be_pickled(protocol):
    with pytest.raises(TypeError):
        pickle.dumps(blank_agent(), protocol)


@pytest.mark.parametrize("kind", [Game, Episode, Agent])
def test_an_object_that_was_never_initialised_is_refused(kind):
    for blank in (kind.__new__(kind), None):
        for name, member in vars(kind).items():
            call = getattr(member, "fget", member)
            if callable(call) and name not in STATIC:
                with pytest.raises((TypeError, AttributeError)):
                    call(blank)
    for use in (Episode, Agent.layers, blank_agent().evaluate):
        with pytest.raises(TypeError):
            use(kind.__new__(kind))


@pytest.mark.parametrize("attempt", [
    lambda: setattr(Game("evopawness"), "__class__", Episode),
    lambda: type("Both", (Game, Episode), {}),
    lambda: Game.__base__(),
    lambda: object.__reduce__(Game("evopawness")),
    lambda: Game.__new__(Game).__setstate__((1, 2)),
    lambda: Game.__new__(Game).__setstate__((Game.__new__(Game), {}, {}))])
def test_a_trick_on_the_classes_is_a_type_error(attempt):
    with pytest.raises(TypeError):
        attempt()
