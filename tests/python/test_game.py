import copy
import json
import pickle
import signal
import threading

import numpy as np
import pytest

from threefronts import Game

SETUPS = [("evopawness", "original", {}), ("battleship", "classic", {}),
          ("betelgeuse", "duel", {"fog": True, "turnLimit": 20})]


def played(setup, actions, seed=1):
    game = Game(*setup, seed=seed)
    while len(game.history) < actions and not game.over:
        game.play(game.random_action(len(game.history)))
    return game


@pytest.mark.parametrize("setup", SETUPS)
def test_a_game_is_the_one_that_the_pipe_plays(setup, cli):
    game = played(setup, 5000, seed=2**64 - 1)
    name, preset, rules = setup
    requests = [dict(op="new", game=name, preset=preset, rules=rules,
                     seed=str(2**64 - 1))]
    requests += [dict(op="play", action=each) for each in game.history]
    lines = cli("env", stdin="\n".join(map(json.dumps, requests))).stdout
    replies = [json.loads(line) for line in lines.splitlines()]
    assert game.over and game.utility == replies[-1]["utility"]
    assert game.ending == replies[-1]["ending"]
    for reply in reversed(replies):
        assert game.position() == reply
        assert game.actions() == reply["actions"]
        assert game.to_move == reply["toMove"]
        if game.history:
            game.undo()


@pytest.mark.parametrize("setup", SETUPS)
def test_every_kind_of_copy_has_the_same_future(setup, tmp_path):
    game = played(setup, 9)
    game.save(tmp_path / "é.tfgame")
    before = game.position()
    end = played(setup, 5000)
    for twin in (game.copy(), copy.copy(game), copy.deepcopy(game),
                 pickle.loads(pickle.dumps(game)),
                 Game.load(tmp_path / "é.tfgame")):
        for action in end.history[9:]:
            twin.play(action)
        assert twin.position() == end.position()
        assert game.position() == before


@pytest.mark.parametrize("setup", SETUPS)
def test_a_start_and_a_sample_look_the_same_to_the_mover(setup):
    for length in range(12):
        game = played(setup, length)
        assert game.sample(length).position() == game.position()
        started = Game(game.name, start=game.position())
        assert started.position() == game.position()


def test_a_sample_guesses_at_the_secrets():
    game = played(SETUPS[1], 6)
    rival = 1 - game.to_move
    fleets = {str(each.position(rival)["view"]["ships"])
              for each in (game, game.sample(1), game.sample(2))}
    assert len(fleets) == 3


@pytest.mark.parametrize("setup", SETUPS)
def test_a_bot_with_nodes_is_repeatable(setup):
    game = played(setup, 7)
    action = game.think("master", nodes=300, seed=5)
    assert game.sample().think("master", nodes=300, seed=5) == action
    game.play(action)


def test_thinking_lets_other_threads_run_and_heeds_a_signal():
    main = threading.get_ident()
    timer = threading.Timer(0.2, signal.pthread_kill, (main, signal.SIGINT))
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        Game("evopawness").think(ms=3_600_000)
    signal.signal(signal.SIGINT, usual)


def test_think_learns_from_the_past():
    def begin():
        game = Game("battleship", preset="classic")
        game.play("place a1h,a3h,a5h,a7h,a9h")
        game.play("place f2h,g4h,h6h,h8h,i10h")
        return game

    over = begin()
    over.play("resign")
    game = begin()
    for _ in range(5):
        game.play(game.think(nodes=10_000, seed=1,
                             past=[over.position(0)] * 2))
        game.play(game.random_action(1))
    assert all(shot["result"] != "miss"
               for shot in game.position(0)["view"]["shots"])
    with pytest.raises(ValueError, match=r"past\[0\]: that game is not over"):
        game.think(past=[game.position(0)])


def test_numpy_numbers_are_numbers():
    game = Game("battleship", seed=np.int64(3),
                rules={"width": np.int32(7), "ships": np.array([3, 2])})
    assert (game.rules["width"], game.rules["ships"]) == (7, [3, 2])


def resigned():
    game = Game("evopawness")
    game.play("resign")
    return game


@pytest.mark.parametrize("attempt, kind, cause", [
    (lambda: Game("go"), ValueError, "unknown game 'go'"),
    (lambda: Game("evopawness", "blitz"), ValueError, "unknown preset"),
    (lambda: Game("evopawness", rules={"kingHP": 0}), ValueError, "kingHp"),
    (lambda: Game("evopawness", rules=[1]), ValueError, "'rules'"),
    (lambda: Game("evopawness", rules={"runes": {1}}), TypeError, "JSON"),
    (lambda: Game("evopawness", seed=-1), ValueError, "seed"),
    (lambda: Game("evopawness", start={"view": {}}), ValueError, "start"),
    (lambda: Game("battleship", start=Game("evopawness").position()),
     ValueError, "position of 'evopawness'"),
    (lambda: Game("evopawness").play("a2+"), ValueError, "Black's turn"),
    (lambda: Game("evopawness").play("🙂"), ValueError, "'🙂' is not an"),
    (lambda: Game("evopawness").play("\ud800"), ValueError, "surrogate"),
    (lambda: Game("evopawness").play(None), TypeError, "play"),
    (lambda: Game("evopawness").undo(), ValueError, "nothing to undo"),
    (lambda: Game("evopawness").position(2), ValueError, "no seat 2"),
    (lambda: Game("evopawness").think("best"), ValueError, "unknown level"),
    (lambda: Game("evopawness").think(ms=-1), ValueError, "'ms'"),
    (lambda: Game("evopawness", start=resigned().position()),
     ValueError, "over"),
    (lambda: resigned().think(), ValueError, "over"),
    (lambda: resigned().sample(), ValueError, "over"),
    (lambda: resigned().random_action(), ValueError, "over"),
    (lambda: resigned().save("/dev/null/a"), OSError, "/dev/null/a"),
    (lambda: Game.load("missing.tfgame"), FileNotFoundError, "missing"),
    (lambda: Game.load(__file__), ValueError, "test_game.py"),
])
def test_a_mistake_is_an_exception_with_its_cause(attempt, kind, cause):
    with pytest.raises(kind, match=cause):
        attempt()


def test_an_unknown_key_is_a_warning():
    start = Game("evopawness").position() | {"veiw": 1}
    with pytest.warns(UserWarning, match="veiw"):
        Game("evopawness", start=start)


def test_a_game_prints_as_a_diagram():
    assert "1 . . . . K . . . ." in str(Game("evopawness"))
    assert resigned().ending == "resigned"
    assert str(resigned()).endswith("Black resigned.")
