"""The arrays that the environments hand on, which need only NumPy."""
import pickle
import random

import numpy as np
import pytest

from threefronts import Episode, Game

CROWDED = [
    dict(width=5, height=5, ships=[5, 5, 5, 4, 3, 2, 1], touching="allowed"),
    dict(width=7, height=7, ships=[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
         touching="never"),
    dict(width=6, height=6, ships=[1, 2, 2, 3, 3, 4], touching="corners")]
SETUPS = [
    ("evopawness", "original", {}),
    ("evopawness", "rebalanced", {"manaMax": 0, "manaStart": 0}),
    ("battleship", "classic", {"shots": "salvo", "width": 12}),
    *[("battleship", "classic", rules) for rules in CROWDED],
    ("betelgeuse", "original", {"turnLimit": 30}),
    ("betelgeuse", "duel", {"fog": True, "turnLimit": 30}),
    ("betelgeuse", "galaxy", {"turnLimit": 5}),
    ("betelgeuse", "citadels", {"fog": True, "turnLimit": 12}),
    ("evopawness", "shuffled", {})]


def arrays(episode, seat):
    observation = np.full(episode.shape, np.nan, np.float32)
    mask = np.full(episode.choice_count, 7, np.int8)
    episode.observe(seat, observation, mask)
    return observation, mask


def legal(episode):
    return np.flatnonzero(arrays(episode, episode.to_move)[1])


def same(first, second):
    return all(map(np.array_equal, first, second))


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize("seed", range(4))
def test_any_allowed_choice_leads_on_to_the_end(setup, seed):
    episode, dice = Episode(Game(*setup, seed=seed)), random.Random(seed)
    while not episode.over:
        episode.choose(dice.choice(legal(episode)))
        for seat in range(episode.seats):
            observation, mask = arrays(episode, seat)
            assert 0 <= observation.min() and observation.max() <= 1
            assert mask.max() == (seat == episode.to_move)


@pytest.mark.parametrize("setup", [SETUPS[0], SETUPS[2]])
def test_the_choices_are_exactly_the_actions(setup):
    game = Game(*setup, seed=3)
    for step in range(60):
        if game.actions():
            chosen = []
            for choice in legal(Episode(game)):
                episode = Episode(game)
                episode.choose(choice)
                chosen.append(episode.game().history[-1])
            assert sorted(chosen) == sorted(game.actions())
        game.play(game.random_action(step))


def test_every_fleet_of_a_small_sea_can_be_placed():
    def fleets(episode):
        if episode.to_move == 1:
            return 1
        total = 0
        for choice in legal(episode):
            branch = pickle.loads(pickle.dumps(episode))
            branch.choose(choice)
            total += fleets(branch)
        return total

    # Two of the three rows or of the three columns, and then the third.
    rules = dict(width=3, height=3, ships=[3, 3, 3], touching="allowed")
    assert fleets(Episode(Game("battleship", rules=rules))) == 12


def test_a_launch_is_a_source_a_target_and_a_share():
    episode = Episode(Game("betelgeuse", rules={"startShips": 10}, seed=1))
    for choice in (0, 3, episode.shape[0]):
        episode.choose(choice)
    episode.choose(episode.choice_count - 1)
    assert episode.game().history == ["1 4 3", "end"]


@pytest.mark.parametrize("setup", [SETUPS[2], SETUPS[7]])
def test_an_observation_does_not_change_with_anothers_secrets(setup):
    game = Game(*setup, seed=1)
    for step in range(40):
        game.play(game.random_action(step))
        if step < 2:
            continue
        seat, guess = game.to_move, game.sample(step)
        real, other = Episode(game), Episode(guess)
        assert same(arrays(real, seat), arrays(other, seat))
        assert not same(arrays(real, 1 - seat), arrays(other, 1 - seat))
        for episode in (real, other):
            episode.play("resign")
        assert same(arrays(real, seat), arrays(other, seat))


@pytest.mark.parametrize("setup, steps", [
    (SETUPS[2], 3), (("betelgeuse", "duel", {"turns": "simultaneous"}), 5)])
def test_an_observation_does_not_show_what_another_is_choosing(setup, steps):
    episode = Episode(Game(*setup, seed=1))
    before = arrays(episode, 1)
    for _ in range(steps):
        own = arrays(episode, 0)
        episode.choose(legal(episode)[0])
        assert same(arrays(episode, 1), before)
        assert not same(arrays(episode, 0), own)


def test_wrong_choices_and_arrays_are_refused():
    episode = Episode(Game("evopawness"))
    observation, mask = arrays(episode, 0)
    for choice in (-1, 0, 10**6):
        with pytest.raises(ValueError, match="mask"):
            episode.choose(choice)
    for wrong in (observation[1:], observation.astype(np.int32)):
        with pytest.raises(ValueError, match="float32"):
            episode.observe(0, wrong, mask)
    assert same(arrays(episode, 0), (observation, mask))
