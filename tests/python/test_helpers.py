"""What bot authors get besides a Game: sums, whole turns and pictures."""
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

from threefronts import Episode, Game, policy_player
from threefronts._players import OneAtATime
from threefronts.betelgeuse import Sky, capture_chance, ships_needed


def test_the_odds_are_exact():
    assert capture_chance(1, 1, 0.6) == pytest.approx(0.4)
    assert capture_chance(2, 2, 0.5) == pytest.approx(0.5)
    ships = ships_needed(30, 0.6, 0.9)
    assert capture_chance(ships - 1, 30, 0.6) < 0.9
    assert capture_chance(ships, 30, 0.6) >= 0.9
    assert ships_needed(0, 0.6) == 1
    for bad in ((-1, 1, 0.5), (1, 1, 1), (1, 1, float("nan"))):
        with pytest.raises(ValueError):
            capture_chance(*bad)


def test_a_forecast_comes_true_where_there_is_no_luck():
    game = Game("betelgeuse", "duel", {"defence": 0}, seed=4)
    trip = Sky(game).travel_time(1, 6)
    game.play("1 6 9")
    assert game.position()["view"]["fleets"][0]["arrival"] == game.turn + trip
    sky = Sky(game)
    assert sky.on_landing(1, 6).owner == 0 and sky.stars[5].owner is None
    expected = [sky.forecast(star, 11) for star in sky.stars]
    while game.turn <= 12:
        game.play("end")
    assert Sky(game).stars == expected


def test_a_sky_knows_only_the_movers_view():
    game = Game("betelgeuse", "empire", seed=2)
    for _ in range(60):
        game.play(game.think("skilled"))
    assert Sky(game).stars == Sky(game.sample(1)).stars
    with pytest.raises(ValueError, match="no star 0"):
        Sky(game).travel_time(0, 1)
    with pytest.raises(ValueError, match="has no sky"):
        Sky(Game("battleship"))


@pytest.mark.parametrize("turn", [["1 4 2", "1 5 3"], ("1 4 2", "end"), []])
def test_a_whole_turn_is_asked_for_once_and_ended(turn):
    asked, game = [], Game("betelgeuse", "duel", seed=1)
    player = OneAtATime(lambda game: asked.append(1) or iter(turn))
    while game.to_move == 0:
        game.play(player(game))
    assert game.history == [a for a in turn if a != "end"] + ["end"]
    assert len(asked) == 1


@pytest.mark.parametrize("name, version", [
    ("evopawness", 0), ("battleship", 0), ("betelgeuse", 0),
    ("betelgeuse", 1)])
def test_a_policy_plays_as_it_would_in_an_episode(name, version):
    def policy(observation, mask):
        allowed = np.flatnonzero(mask)
        return allowed[int(observation.sum() * 1000) % len(allowed)]

    game = Game(name, seed=5)
    episode = Episode(game, version)
    player = policy_player(policy, version)
    while len(game.history) < 20 and not game.over:
        game.play(player(game))
    seen = np.empty(episode.shape, np.float32)
    mask = np.empty(episode.choice_count, np.int8)
    while len(episode.game().history) < len(game.history):
        episode.observe(episode.to_move, seen, mask)
        episode.choose(policy(seen, mask))
        episode = pickle.loads(pickle.dumps(episode))
    assert episode.game().history == game.history


def test_the_second_encoding_sends_just_enough():
    game = Game("betelgeuse", "duel", seed=1)
    sky, episode = Sky(game), Episode(game, 1)
    home, target = sky.stars[0], sky.stars[5]
    found = sky.on_landing(home, target)
    enough, half, whole = (
        int(episode.action_after(3 * 5 + size).split()[2])
        for size in range(3))
    assert (half, whole) == (home.ships // 2, home.ships)
    assert abs(enough - ships_needed(found.ships, found.defence)) <= 2
    assert episode.action_after(episode.choice_count - 1) == "end"


@pytest.mark.parametrize("name, preset", [
    ("evopawness", "rebalanced"), ("battleship", "classic"),
    ("betelgeuse", "empire")])
def test_a_picture_shows_the_view_and_no_more(name, preset):
    game = Game(name, preset, seed=1)
    first = game.pixels()
    for _ in range(40):
        game.play(game.think("skilled", seed=1))
    assert game.pixels().shape == first.shape and first.shape[2] == 3
    assert first.dtype == np.uint8 and (game.pixels() != first).any()
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
    assert game.sample(9).svg() == game.svg()
