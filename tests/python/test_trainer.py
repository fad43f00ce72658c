import csv
import os
import runpy
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from threefronts import Batch, Game

torch = pytest.importorskip("torch")
pytest.importorskip("matplotlib")

from threefronts._core import Master  # noqa: E402
from threefronts.train.buffer import ReplayBuffer  # noqa: E402
from threefronts.train.master import MasterSubject  # noqa: E402
from threefronts.train.trainer import Trainer  # noqa: E402
from threefronts.zero import rating  # noqa: E402
from threefronts.zero.samples import samples_in  # noqa: E402
from threefronts.zero.subject import ZeroSubject, outputs  # noqa: E402

# Whoever first brings a soldier up to the king wins, well within the limit.
TINY = dict(kingHp=1, kingAtk=1, soldierStep=2, runes="off", turnLimit=30)


def command(folder, *more):
    rules = [f"--set={key}={value}" for key, value in TINY.items()]
    return [sys.executable, "-m", "threefronts.zero", "evopawness", *rules,
            "--simulations=4", "--out", str(folder), *more]


def train(folder, *more):
    return subprocess.run(command(folder, *more), text=True,
                          capture_output=True)


@pytest.mark.parametrize("preset", ["original", "rebalanced"])
def test_pytorch_and_cpp_give_the_same_outputs(preset):
    torch.manual_seed(1)
    game = Game("evopawness", preset, seed=1)
    subject = ZeroSubject(game, 4)
    network = subject.network()
    with torch.no_grad():
        network.utility *= 50
        network.policy *= 50
    agent, data = subject.player(network), b""
    while not game.over:
        data += agent.evaluate(game)
        game.play(game.think("casual", seed=1))
    samples = samples_in(data)
    with torch.no_grad():
        odds, chances = outputs(network, samples)
    assert samples["utility"].std() > 0.02 and samples["policy"].max() > 0.3
    assert np.allclose(np.tanh(odds / 2), samples["utility"], atol=1e-5)
    assert np.allclose(chances.exp(), samples["policy"], atol=1e-5)


@pytest.mark.parametrize("name, preset", [
    ("evopawness", "rebalanced"), ("betelgeuse", "duel"),
    ("betelgeuse", "galaxy")])
def test_they_agree_on_masters_networks_too(name, preset):
    game = Game(name, preset, seed=1)
    subject = MasterSubject(game, any_rules=False)
    network = subject.network()
    network.set_matrices(Master.built_in(game))
    samples = subject.samples_in(b"".join(
        subject.player(network).self_play(1, own_values=True)))
    with torch.no_grad():
        odds = subject.logits(network, network(samples)[-1])
    assert samples["values"].std() > 0.02
    assert np.allclose(np.tanh(odds / 2), samples["values"], atol=1e-4)


@pytest.mark.parametrize("name, preset, games", [
    ("evopawness", "rebalanced", 120), ("betelgeuse", "original", 200)])
def test_masters_network_learns_what_holds_in_other_games(name, preset, games):
    game = Game(name, preset, seed=1)
    subject = MasterSubject(game, any_rules=False)
    teacher = Master(game, Master.built_in(game), False)
    subject.player = lambda network: teacher
    subject.GAMES_A_ROUND, subject.BATCH, subject.REUSE = games // 4, 64, 4
    unseen = subject.samples_in(b"".join(
        sample for seed in range(30) for sample in teacher.self_play(seed)))

    def error():
        with torch.no_grad():
            odds = subject.logits(trainer.network, trainer.network(unseen)[-1])
        return np.square(np.tanh(odds.numpy() / 2) - unseen["values"]).mean(0)

    with ThreadPoolExecutor(2) as threads:
        trainer = Trainer(subject, 1, threads)
        before = error()
        for done in range(4):
            trainer.round(done / 4)
        trainer.learn(0.8)
    assert (error() < before / 2).all()


def test_master_is_trained_under_the_users_rules(tmp_path):
    def run(folder, *more):
        return subprocess.run(
            [sys.executable, "-m", "threefronts.train", "betelgeuse",
             "--preset=original", "--set=turnLimit=30", "--games=1",
             "--out", str(tmp_path / folder), *more],
            text=True, capture_output=True)

    assert run("one", "--from=built-in", "--jobs=1").returncode == 0
    assert run("two", "--from=built-in", "--jobs=2").returncode == 0
    weights = (tmp_path / "one" / "best.tfnet").read_bytes()
    assert weights == (tmp_path / "two" / "best.tfnet").read_bytes()
    game = Game("betelgeuse")
    assert Master.decode(game, weights) != Master.built_in(game)
    assert b'"turnLimit":30' in weights

    (tmp_path / "cut.tfnet").write_bytes(weights[:-1])
    refusal = run("three", "--from", str(tmp_path / "cut.tfnet")).stderr
    assert "cut.tfnet: it is cut short" in refusal
    assert not (tmp_path / "three").exists()


@pytest.mark.parametrize("game, rounds", [
    ("betelgeuse", 30), ("battleship", 10)])
def test_the_ppo_example_learns(game, rounds, docs):
    ppo = runpy.run_path(docs / "examples/ppo.py")
    torch.manual_seed(1)
    batch = Batch(game, 64, seed=1, opponent="casual", reward="dense",
                  **ppo["SETTINGS"][game])
    policy = ppo["Policy"](torch.tensor(batch.observations))
    optimiser = torch.optim.Adam(policy.parameters(), 0.003)
    before = ppo["score"](policy, game, "level:2", 40)
    for _ in range(rounds):
        ppo["learn"](policy, optimiser, batch, *ppo["PAYING"][game])
    assert ppo["score"](policy, game, "level:2", 40) > before + 0.25


def test_a_tiny_run_learns_a_tiny_game():
    game = Game("evopawness", rules=TINY, seed=0)
    with ThreadPoolExecutor(2) as threads:
        trainer = Trainer(ZeroSubject(game, 16), 1, threads)
        blank = trainer.subject.player(trainer.network)
        for done in range(40):
            trainer.round(done / 40)
        taught = trainer.subject.player(trainer.network)
        assert rating.score(
            lambda game, seed: taught.think(game, 2, seed),
            lambda game, seed: blank.think(game, 2, seed),
            game, 40, threads) > 0.85


def test_the_buffer_keeps_only_the_latest_and_groups_them_by_size():
    buffer = ReplayBuffer(10)
    for first in (0, 7, 14):
        buffer.add([bytes([first + n] * (1 + n % 2)) for n in range(7)])
    groups = buffer.draw(500, 64, np.random.default_rng(1))
    assert {each[0] for group in groups for each in group} == {*range(11, 21)}
    assert sum(map(len, groups)) == 500 and max(map(len, groups)) == 64
    assert all(len({*map(len, group)}) == 1 for group in groups)


def test_a_run_is_kept_resumed_and_played(tmp_path, cli):
    endless = command(tmp_path, "--minutes", "60")
    with subprocess.Popen(endless, stdout=subprocess.PIPE, text=True) as run:
        assert "from game 1." in run.stdout.readline()
        refusal = train(tmp_path).stderr
        os.kill(run.pid, signal.SIGINT)
    assert run.returncode == 1 and "another run" in refusal
    state = torch.load(tmp_path / "checkpoint.pt")
    games = state["trainer"]["games"]

    resumed = train(tmp_path, "--games", str(games + 128))
    assert f"from game {games + 1:,}." in resumed.stdout, resumed.stderr
    with open(tmp_path / "progress.csv") as sheet:
        assert list(csv.DictReader(sheet))[-1]["games"] == str(games + 128)
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")

    best = (tmp_path / "best.tfnet").read_bytes()
    changed = train(tmp_path, "--set", "kingHp=2")
    assert "kingHp was 1, and is now 2" in changed.stderr
    (tmp_path / "checkpoint.pt").write_bytes(b"PK")
    assert "checkpoint.pt is damaged" in train(tmp_path).stderr
    assert (tmp_path / "best.tfnet").read_bytes() == best

    played = cli("match", "evopawness", "--games", 2, "--nodes", 10, "--seat",
                 f"zero:{tmp_path}/best.tfnet", "--seat", "novice")
    assert "trained under other rules (kingAtk, kingHp," in played.stderr


def test_even_one_round_is_learnt_from(tmp_path):
    weights = []
    for games in ("64", "128"):
        assert train(tmp_path, "--games", games).returncode == 0
        state = torch.load(tmp_path / "checkpoint.pt")
        weights.append(state["trainer"]["network"]["policy"])
    assert len(state["rows"]) == 2 and not torch.equal(*weights)
