import csv
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from threefronts import Game

torch = pytest.importorskip("torch")
pytest.importorskip("matplotlib")

from threefronts.zero import rating  # noqa: E402
from threefronts.zero.samples import (  # noqa: E402
    SAMPLE, ReplayBuffer, samples_in)
from threefronts.zero.network import Network  # noqa: E402
from threefronts.zero.trainer import Trainer  # noqa: E402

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
    network = Network(game)
    with torch.no_grad():
        network.utility *= 50
        network.policy *= 50
    agent, outputs = network.agent(game), b""
    while not game.over:
        outputs += agent.evaluate(game)
        game.play(game.think("casual", seed=1))
    samples = samples_in(outputs)
    with torch.no_grad():
        odds, chances = network(samples)
    assert samples["utility"].std() > 0.02 and samples["policy"].max() > 0.3
    assert np.allclose(np.tanh(odds / 2), samples["utility"], atol=1e-5)
    assert np.allclose(chances.exp(), samples["policy"], atol=1e-5)


def test_a_tiny_run_learns_a_tiny_game():
    game = Game("evopawness", rules=TINY, seed=0)
    with ThreadPoolExecutor(2) as threads:
        trainer = Trainer(game, 16, 1, threads)
        blank = trainer.network.agent(game)
        for done in range(40):
            trainer.round(done / 40)
        taught = trainer.network.agent(game)
        assert rating.score(
            lambda game, seed: taught.think(game, 2, seed),
            lambda game, seed: blank.think(game, 2, seed),
            game, 40, threads) > 0.85


def test_the_buffer_keeps_only_the_latest():
    buffer, samples = ReplayBuffer(10), np.zeros(7, SAMPLE)
    for first in (0, 7, 14):
        samples["utility"] = first + np.arange(7)
        buffer.add(samples)
    drawn = buffer.sample(500, np.random.default_rng(1))["utility"]
    assert set(drawn) == set(range(11, 21))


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
