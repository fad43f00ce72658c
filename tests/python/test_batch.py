import os
import threading

import numpy as np
import pytest

from threefronts import Batch, Episode, Game

GAMES = [("evopawness", {"preset": "rebalanced", "rules": {"turnLimit": 40}}),
         ("battleship", {}),
         ("battleship", {"preset": "russian", "rules": {"shots": "salvo"}}),
         ("betelgeuse", {"preset": "duel", "rules": {"turnLimit": 12}}),
         ("betelgeuse", {"preset": "empire", "rules": {"turnLimit": 6}})]
VERSIONS = [(*game, 0) for game in GAMES] + [(*game, 1) for game in GAMES[3:]]


def any_choices(batch, dice):
    return ((1 + dice.random(batch.masks.shape)) * batch.masks).argmax(1)


def played(batch, steps):
    dice = np.random.default_rng(1)
    for _ in range(steps):
        rewards, done = batch.step(any_choices(batch, dice))
        yield (batch.observations.copy(), batch.masks.copy(),
               batch.to_move.copy(), rewards, done)


@pytest.mark.parametrize("name, options, version", VERSIONS)
def test_each_game_is_the_episode_of_its_seed(name, options, version):
    size, dice = 3, np.random.default_rng(1)
    batch = Batch(name, size, seed=7, version=version, **options)
    arrays = batch.observations, batch.masks, batch.to_move
    seeds = [7, 8, 9]
    episodes = [Episode(Game(name, seed=seed, **options), version)
                for seed in seeds]
    seen, mask = np.empty_like(arrays[0][0]), np.empty_like(arrays[1][0])
    totals = np.zeros((size, episodes[0].seats))
    while min(seeds) < 7 + 2 * size:
        for index, episode in enumerate(episodes):
            episode.observe(episode.to_move, seen, mask)
            assert arrays[2][index] == episode.to_move
            assert (arrays[0][index] == seen).all()
            assert (arrays[1][index] == mask).all()
        assert 0 <= arrays[0].min() and arrays[0].max() <= 1
        choices = any_choices(batch, dice)
        rewards, done = batch.step(choices)
        totals += rewards
        for index, episode in enumerate(episodes):
            episode.choose(choices[index])
            assert done[index] == episode.over
            if episode.over:
                assert list(totals[index]) == episode.utility
                totals[index] = 0
                seeds[index] += size
                episodes[index] = Episode(
                    Game(name, seed=seeds[index], **options), version)


@pytest.mark.parametrize("opponent", [None, "casual"])
@pytest.mark.parametrize("name, options", GAMES)
def test_the_threads_make_no_difference(name, options, opponent):
    one, many = (
        played(Batch(name, 21, seed=3, threads=threads, opponent=opponent,
                     reward="dense", **options), 150) for threads in (1, 3))
    for first, second in zip(one, many):
        assert all(map(np.array_equal, first, second))


@pytest.mark.parametrize("name", ["evopawness", "battleship", "betelgeuse"])
def test_an_opponent_takes_the_other_seats_and_beats_chance(name):
    batch = Batch(name, 8, seed=0, opponent="skilled")
    results = []
    for _, masks, seats, rewards, done in played(batch, 700):
        assert list(seats) == [0, 1] * 4 and masks.any(1).all()
        assert not rewards[~done].any()
        results += list(rewards[done])
    assert len(results) >= 8 and np.mean(results) < -0.5


def test_dense_rewards_add_up_to_the_result():
    totals, ends, early = np.zeros((4, 2)), 0, 0
    for *_, rewards, done in played(
            Batch("battleship", 4, seed=1, reward="dense"), 300):
        totals += rewards
        early += np.count_nonzero(rewards[~done])
        for index in np.flatnonzero(done):
            assert np.allclose(sorted(totals[index]), [-1, 1], atol=1e-5)
            totals[index], ends = 0, ends + 1
    assert ends > 4 and early > 10 * ends


@pytest.mark.parametrize("choices, cause", [
    ([0], "expected 2 whole numbers"), ([0.0, 1.0], "got float64"),
    ([[0, 1]], r"shape \(1, 2\)"), (None, "game 1: action 4294967296 is not")])
def test_a_bad_step_moves_no_game(choices, cause):
    batch = Batch("evopawness", 2, seed=1)
    before = batch.observations.copy()
    with pytest.raises(ValueError, match=cause):
        batch.step(choices or [batch.masks[0].argmax(), 2**32])
    assert (batch.observations == before).all()


@pytest.mark.parametrize("options, cause", [
    ({"size": 0}, "size must be 1 to"), ({"size": 10**9}, "size must be 1 to"),
    ({"threads": 0}, "threads"), ({"opponent": "nobody"}, "nobody"),
    ({"opponent": print}, "built-in bot"), ({"seat": 1}, "every seat"),
    ({"opponent": "casual", "seat": 2}, "no seat 2"),
    ({"reward": "often"}, "'result' or 'dense'"),
    ({"version": 1}, "no encoding of version 1")])
def test_a_bad_argument_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        Batch("evopawness", **options)


def test_a_step_lets_other_threads_run_but_not_share_the_batch():
    batch = Batch("evopawness", 8, seed=1, opponent="master", seat=0)
    refusals, is_done = [], threading.Event()

    def meddle():
        while not refusals and not is_done.is_set():
            try:
                batch.step([-1] * 8)
            except ValueError:
                pass
            except RuntimeError as error:
                refusals.append(str(error))

    meddler = threading.Thread(target=meddle)
    meddler.start()
    for _ in range(200):
        try:
            batch.step(batch.masks.argmax(1))
        except RuntimeError as error:
            refusals.append(str(error))
        if refusals:
            break
    is_done.set()
    meddler.join()
    assert refusals[0] == "another thread is using this batch"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_batch_with_threads_goes_on_in_a_forked_process():
    batch = Batch("battleship", 8, seed=1, threads=2)
    if (child := os.fork()) == 0:
        steps = len(list(played(batch, 5)))
        del batch
        os._exit(steps)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 5
