"""What RL libraries expect beyond one environment and a built-in bot."""
import importlib.util
import shlex
import sys

import aec_stand_in
import numpy as np
import pytest

gymnasium = pytest.importorskip("gymnasium")
if not importlib.util.find_spec("pettingzoo"):
    sys.modules["pettingzoo"] = aec_stand_in

from threefronts import Game  # noqa: E402
from threefronts.envs import (  # noqa: E402
    battleship_v0, betelgeuse_v0, betelgeuse_v1, evopawness_v0)

IDS = ["EvoPawness-v0", "Battleship-v0", "Betelgeuse-v0", "Betelgeuse-v1"]
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def any_choice(masks, dice):
    return ((1 + dice.random(masks.shape)) * masks).argmax(-1)


def rewards_of_a_game(env, seed=1):
    (seen, _), dice = env.reset(seed=seed), np.random.default_rng(seed)
    rewards, done = [], False
    while not done:
        seen, reward, done, _, _ = env.step(
            any_choice(seen["action_mask"], dice))
        rewards.append(reward)
    return rewards


@pytest.mark.parametrize("name", IDS)
def test_gymnasium_makes_each_by_name(name):
    from gymnasium.utils.env_checker import check_env
    env = gymnasium.make(f"threefronts/{name}", render_mode="rgb_array")
    check_env(env.unwrapped)
    env.reset(seed=1)
    assert env.render().shape[2] == 3


@pytest.mark.parametrize("name", IDS)
def test_make_vec_steps_a_batch_as_its_wrappers_expect(name):
    rules = {} if "Battleship" in name else {"turnLimit": 10}
    envs = gymnasium.make_vec(f"threefronts/{name}", 4, rules=rules)
    assert type(envs).__name__ == "BatchEnv"
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    (seen, _), dice = envs.reset(seed=1), np.random.default_rng(1)
    had_ended, games = np.zeros(4, bool), 0
    for _ in range(300):
        seen, rewards, ended, cut, infos = envs.step(
            any_choice(seen["action_mask"], dice))
        assert seen in envs.observation_space and not cut.any()
        assert (seen["action_mask"].any(1) == ~ended).all()
        assert not (ended & had_ended).any() and not rewards[~ended].any()
        if ended.any():
            assert (infos["episode"]["r"][ended] == rewards[ended]).all()
        had_ended, games = ended, games + ended.sum()
    assert games >= 4


def test_a_forbidden_action_loses_one_game_of_a_vector():
    envs = evopawness_v0.vector(2)
    masks = envs.reset(seed=1)[0]["action_mask"]
    _, rewards, ended, _, _ = envs.step([masks[0].argmax(), masks[1].argmin()])
    assert (list(rewards), list(ended)) == ([0, -1], [False, True])


def test_a_function_as_opponent_sees_only_its_own_view():
    fleets = []

    def opponent(game):
        assert game.to_move == 1 and not game.history
        if game.turn > 1:
            fleets.append(game.position(0)["view"]["ships"])
        return game.random_action(1)

    env = battleship_v0.single(opponent, "classic", seat=0)
    rewards_of_a_game(env)
    assert fleets[0] != env.game.position(0)["view"]["ships"]


@pytest.mark.parametrize("example, module", [
    ("brawler", evopawness_v0), ("admiral", betelgeuse_v1)])
def test_a_program_as_opponent_beats_chance(example, module, docs):
    words = [sys.executable, str(docs / "examples" / f"{example}.py")]
    env = module.single("cmd:" + shlex.join(words), rules={"turnLimit": 200})
    assert sum(rewards_of_a_game(env, seed)[-1] for seed in range(3)) < 0
    env.close()


@pytest.mark.parametrize("opponent, cause", [
    (lambda game: "dance", "the opponent played 'dance'"),
    ("cmd:" + shlex.join([sys.executable, "-c", ""]), "exited without"),
    ("cmd:" + shlex.join([sys.executable, "-c", "input(); print({})"]),
     "answered '{}'")])
def test_an_opponent_that_fails_is_no_win(opponent, cause):
    with pytest.raises(RuntimeError, match=cause):
        rewards_of_a_game(evopawness_v0.single(opponent))


def test_dense_rewards_come_early_and_add_up_to_the_result():
    plain, dense = (
        rewards_of_a_game(battleship_v0.single(seat=0, reward=reward))
        for reward in ("result", "dense"))
    assert np.count_nonzero(dense) > 4 and not any(plain[:-1])
    assert sum(dense) == pytest.approx(plain[-1])

    env, dice = battleship_v0.env(reward="dense"), np.random.default_rng(1)
    env.reset(seed=1)
    totals = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        seen, reward, ended, _, _ = env.last()
        totals[agent] += reward
        env.step(None if ended else any_choice(seen["action_mask"], dice))
    assert list(totals.values()) == pytest.approx(env.game.utility)


@pytest.mark.parametrize("module", [betelgeuse_v0, betelgeuse_v1])
@pytest.mark.parametrize("preset", ["duel", "empire"])
def test_seats_in_parallel_see_what_they_would_in_turn(module, preset):
    def choice(seen):
        allowed = np.flatnonzero(seen["action_mask"])
        return allowed[int(seen["observation"].sum() * 1000) % len(allowed)]

    options = {"preset": preset, "rules": {"turnLimit": 10}}
    together, in_turn = module.parallel_env(**options), module.env(**options)
    seen, _ = together.reset(seed=3)
    assert together.state() in together.state_space
    while together.agents:
        seen, rewards, *_ = together.step(
            {agent: choice(seen[agent]) for agent in together.agents})
    in_turn.reset(seed=3)
    for _ in in_turn.agent_iter():
        seen, _, ended, _, _ = in_turn.last()
        in_turn.step(None if ended else choice(seen))
    assert together.game.history == in_turn.game.history
    assert max(rewards.values()) == max(together.game.utility)
    assert (together.state() == in_turn.state()).all()


def test_pettingzoo_finds_no_fault_in_the_parallel_environment():
    if sys.modules.get("pettingzoo") is aec_stand_in:
        pytest.skip("PettingZoo is not installed")
    from pettingzoo.test import parallel_api_test
    parallel_api_test(betelgeuse_v1.parallel_env(rules={"turnLimit": 20}))


def test_turns_that_are_taken_in_order_have_no_parallel_environment():
    assert Game("betelgeuse", "original").rules["turns"] == "sequential"
    with pytest.raises(ValueError, match="needs simultaneous turns"):
        betelgeuse_v0.parallel_env("original")
