"""The bots of the manual's course, and the protocol that serves them."""
import json
import math
import random
import re
import runpy
import shlex
import subprocess
import sys

import pytest

from threefronts import Game


def program(*words):
    return "cmd:" + shlex.join([sys.executable, *map(str, words)])


def test_the_manual_shows_every_example_as_it_is(docs):
    manual = "".join(page.read_text() for page in docs.rglob("*.md"))
    for example in docs.glob("examples/*.py"):
        assert example.read_text() in manual, example.name


@pytest.mark.parametrize("example, game", [
    ("random_bot", ["evopawness"]), ("random_bot", ["battleship"]),
    ("random_bot", ["betelgeuse", "--set", "fog=true"]),
    ("admiral", ["betelgeuse", "--preset", "citadels"]),
    ("alpha_beta", ["evopawness"]), ("mcts", ["battleship"])])
def test_an_example_plays_whole_games(example, game, docs, report):
    bot = program(docs / "examples" / f"{example}.py")
    result = report("match", *game, "--seat", bot, "--seat", "casual",
                    "--games", 2, "--ms", 2)
    assert (result["games"], result["forfeits"]) == (2, [])


def wins(choose, name, games):
    won = 0
    for seed in range(games):
        game, seat = Game(name, seed=seed), seed % 2
        while not game.over:
            if game.to_move == seat and game.actions():
                game.play(choose(game.sample(seed)))
            else:
                game.play(game.think("novice", seed=random.getrandbits(32)))
        won += game.winner == seat
    return won


def test_alpha_beta_beats_the_novice(docs):
    search = runpy.run_path(docs / "examples/alpha_beta.py")["search"]
    random.seed(1)
    assert wins(lambda game: search(
        game, game.to_move, 2, -math.inf, math.inf, math.inf)[1],
        "evopawness", 6) >= 5


def test_mcts_beats_the_novice(docs):
    best_shot = runpy.run_path(docs / "examples/mcts.py")["best_shot"]
    random.seed(1)
    assert wins(lambda game: best_shot(game, 150), "battleship", 6) >= 5


def test_the_learner_improves(docs):
    pytest.importorskip("gymnasium")
    printed = subprocess.check_output(
        [sys.executable, docs / "examples/learner.py", "8"], text=True)
    rounds = [int(won) for won in re.findall(r"won (\d+)", printed)]
    assert rounds[-1] >= rounds[0] + 20


@pytest.mark.parametrize("wants", [True, False])
def test_a_bot_is_sent_the_result_only_if_it_asks(wants, cli):
    bot = f"""
import json, sys
for count, line in enumerate(map(json.loads, sys.stdin)):
    if line["over"]:
        print("told", line["seat"], line["ending"], line["utility"])
    else:
        print(json.dumps({{"action": line["actions"][0],
                          "wantResult": {wants} and count == 0}}), flush=True)
"""
    log = cli("match", "evopawness", "--set", "turnLimit=12", "--games", 1,
              "--seat", program("-c", bot), "--seat", "novice").stderr
    assert ("told 0 limit [0, 0]" in log) == wants


def test_serve_gives_the_time_and_the_result_and_logs_what_is_printed(cli):
    bot = """
import threefronts
def choose(game):
    print({"ms": game.ms})
    return game.random_action(1)
threefronts.serve(choose, lambda end: print("ending", end["ending"]))
"""
    done = cli("match", "evopawness", "--games", 1, "--ms", "77,5", "--json",
               "--seat", program("-c", bot), "--seat", "cmd:false")
    assert "{'ms': 77}" in done.stderr and "ending forfeit" in done.stderr
    assert json.loads(done.stdout)["wins"] == [1, 0]


def test_a_served_policy_starts_once_for_a_whole_match(cli):
    bot = """
import sys, threefronts
print("started", file=sys.stderr)
threefronts.serve_policy(lambda seen, mask: mask.nonzero()[0][0], version=1)
"""
    done = cli("match", "betelgeuse", "--set", "turnLimit=12", "--games", 4,
               "--seat", program("-c", bot), "--seat", "novice", "--json")
    assert json.loads(done.stdout)["forfeits"] == []
    assert done.stderr.count("started") == 1
