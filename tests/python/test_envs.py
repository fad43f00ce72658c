import importlib.util
import json
import random
import sys

import aec_stand_in
import pytest

from threefronts import Episode

if not importlib.util.find_spec("pettingzoo"):
    sys.modules["pettingzoo"] = aec_stand_in

GAMES = [("evopawness", {}), ("evopawness", {"preset": "rebalanced"}),
         ("battleship", {}),
         ("battleship", {"preset": "classic", "rules": {"shots": "salvo"}}),
         ("betelgeuse", {"rules": {"turnLimit": 25}}),
         ("betelgeuse", {"preset": "galaxy", "rules": {"turnLimit": 4}})]

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def module(name):
    pytest.importorskip("gymnasium")
    return importlib.import_module(f"threefronts.envs.{name}_v0")


def turn_env(name, **options):
    return module(name).env(**options)


def play_out(env, seed):
    """Each agent's last reward, termination and truncation, as they leave."""
    env.reset(seed=seed)
    dice, ends = random.Random(seed), {}
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            ends[agent] = reward, terminated, truncated, env.game.over
            env.step(None)
        else:
            assert reward == 0
            env.step(dice.choice(seen["action_mask"].nonzero()[0]))
    return ends


@pytest.mark.parametrize("name, options", GAMES)
def test_pettingzoo_finds_no_fault(name, options):
    if sys.modules.get("pettingzoo") is aec_stand_in:
        pytest.skip("PettingZoo is not installed")
    env = turn_env(name, **options)
    from pettingzoo.test import api_test, seed_test
    api_test(env, num_cycles=500)
    seed_test(lambda: turn_env(name, **options))


@pytest.mark.parametrize("name, options", GAMES)
def test_gymnasium_finds_no_fault(name, options):
    env = module(name).single(render_mode="ansi", **options)
    from gymnasium.utils.env_checker import check_env
    check_env(env)


def test_a_turn_limit_is_a_termination_as_a_win_is():
    ends = play_out(turn_env("evopawness", rules={"turnLimit": 4}), 1)
    assert list(ends.values()) == [(0, True, False, True)] * 2
    ends = play_out(turn_env("battleship"), 1)
    assert sorted(ends.values()) == [
        (-1, True, False, True), (1, True, False, True)]


def test_a_seat_that_is_out_leaves_while_the_rest_play_on():
    env = turn_env("betelgeuse", rules=dict(
        players=4, stars=5, width=6, height=6, turnLimit=200))
    early = 0
    for seed in range(5):
        ends = play_out(env, seed)
        rewards = [ends[agent][0] for agent in env.possible_agents]
        assert rewards == env.game.utility
        early += list(ends.values()).count((-1, True, False, False))
    assert early > 0


def test_a_forbidden_action_is_refused_and_changes_nothing():
    env = turn_env("evopawness", render_mode="ansi")
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)
    for early in (env.last, env.agent_iter):
        with pytest.raises(RuntimeError, match="reset"):
            early()
    env.reset(seed=1)
    before = env.render()
    with pytest.raises(ValueError, match="mask"):
        env.step(0)
    assert env.render() == before and "a b c" in before


@pytest.mark.parametrize("name", ["evopawness", "battleship", "betelgeuse"])
def test_a_random_learner_loses_to_a_bot_and_the_same_way_again(name):
    env = module(name).single(opponent="skilled", seat=1)
    histories = []
    for _ in range(2):
        env.reset(seed=4)
        dice, done = random.Random(1), False
        while not done:
            choice = dice.choice(env.action_masks().nonzero()[0])
            _, reward, terminated, truncated, info = env.step(choice)
            done = terminated or truncated
        assert (reward, info) == (-1, {"seat": 1})
        histories.append(env.game.history)
    assert histories[0] == histories[1]


@pytest.mark.parametrize("name, rules", [
    ("betelgeuse", {"turnLimit": 12}), ("evopawness", {"quietLimit": 10})])
def test_a_limit_terminates_a_lone_learners_game(name, rules):
    env = module(name).single("novice", rules=rules, seat=0)
    env.reset(seed=1)
    terminated = False
    while not terminated:
        _, reward, terminated, truncated, _ = env.step(
            env.action_masks().nonzero()[0][-1])
        assert not truncated
    assert (env.game.ending, reward) == ("limit", env.game.utility[0])


def test_a_bot_keeps_its_seed_for_a_game(monkeypatch):
    env, think, seeds = module("evopawness").single(), Episode.think, []
    monkeypatch.setattr(Episode, "think", lambda *words, **options: (
        seeds.append(options["seed"]) or think(*words, **options)))
    for game in (1, 2):
        env.reset(seed=game)
        for _ in range(3):
            env.step(env.action_masks().nonzero()[0][0])
        assert len(set(seeds)) == game and len(seeds) >= 3 * game


def test_a_game_that_ends_before_the_learners_turn_leaves_one_action(docs):
    start = json.loads(
        (docs.parent / "tests/data/cases/position.json").read_text())
    env = module("evopawness").single("skilled", start=start, seat=1)
    seen, _ = env.reset(seed=1)
    assert env.game.over
    assert seen["action_mask"].sum() == env.action_masks().sum() == 1
    assert env.step(seen["action_mask"].argmax())[1:] == (
        -1, True, False, {"seat": 1})


def test_a_forbidden_action_loses_a_lone_learners_game():
    env = module("evopawness").single()
    env.reset(seed=1)
    _, reward, terminated, _, info = env.step(0)
    assert (reward, terminated) == (-1, True) and "mask" in info["illegal"]
    with pytest.raises(ValueError, match="unknown level"):
        module("evopawness").single(opponent="best")
