"""`env`, --start and Python read a position, and a preset, alike."""
import json

import pytest

from threefronts import Game

VIEW = {"pieces": [
    dict(square="e9", seat=0, kind="king"),
    dict(square="d3", seat=0, kind="knight"),
    dict(square="e1", seat=1, kind="king"),
    dict(square="a2", seat=1, kind="soldier")]}


@pytest.fixture
def ask(cli):
    return lambda **request: json.loads(
        cli("env", stdin=json.dumps(dict(op="new", **request))).stdout)


@pytest.fixture
def rules_of(cli, tmp_path):
    """Those that a match is played under, with these flags."""
    def play(*flags):
        cli("match", "evopawness", "--seat", "novice", "--seat", "novice",
            "--games", 2, "--save-dir", tmp_path / "run", *flags)
        return Game.load(tmp_path / "run" / "game-0001.tfgame").rules
    return play


@pytest.fixture(autouse=True)
def saved_preset(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    folder = tmp_path / "threefronts" / "presets" / "evopawness"
    folder.mkdir(parents=True)
    Game("evopawness", rules={"kingHp": 4}).save(folder / "Glass king.tfgame")


@pytest.mark.parametrize("own, preset, changes, base, changed", [
    ({"rules": {"kingHp": 9}}, None, {}, "original", {"kingHp": 9}),
    ({"Rules": {"KINGHP": 9}}, None, {"kingHp": 8}, "original", {"kingHp": 8}),
    ({"preset": "rebalanced", "rules": {"kingHp": 9}}, None, {"kingAtk": 2},
     "rebalanced", {"kingHp": 9, "kingAtk": 2}),
    ({"rules": {"kingHp": 9}}, "rebalanced", {}, "rebalanced", {}),
    ({"preset": "Glass king"}, None, {}, "original", {"kingHp": 4}),
    ({}, "glass KING", {}, "original", {"kingHp": 4})])
@pytest.mark.parametrize("is_wrapped", [False, True])
@pytest.mark.filterwarnings("error")
def test_a_starts_own_rules_hold_everywhere(
        own, preset, changes, base, changed, is_wrapped, ask, rules_of,
        tmp_path):
    start = own | {"view": VIEW}
    if is_wrapped:
        start = {"game": "evopawness", "start": start}
    expected = Game("evopawness", base, changed).rules
    assert Game("evopawness", preset, changes, start=start).rules == expected
    reply = ask(game="evopawness", preset=preset, rules=changes, start=start)
    assert reply["rules"] == expected and "warnings" not in reply

    path = tmp_path / "start.json"
    path.write_text(json.dumps(start))
    flags = [f"--set={key}={value}" for key, value in changes.items()]
    flags += ["--preset", preset] if preset else []
    assert rules_of("--start", path, *flags) == expected


@pytest.mark.parametrize("game, preset", [
    ("evopawness", "rebalanced"), ("battleship", "russian"),
    ("betelgeuse", "duel"), ("betelgeuse", "empire")])
def test_the_environment_takes_its_own_positions(game, preset, ask):
    printed = ask(game=game, preset=preset)
    assert ask(game=game, start=printed) == ask(start=printed) == printed


def test_a_start_of_another_game_is_refused(ask):
    reply = ask(game="battleship", start=ask(game="evopawness"))
    assert "of 'evopawness', not of 'battleship'" in reply["error"]


@pytest.mark.parametrize("text", [
    '{"kingHp": 6}', '{"game": "evopawness", "rules": {"kingHp": 6}}',
    '{"format": "threefronts", "version": 1, "game": "evopawness",'
    ' "rules": {"kingHp": 6}, "actions": ["resign"]}'])
def test_a_preset_may_be_a_file(text, rules_of, tmp_path):
    path = tmp_path / "mine.json"
    path.write_text(text)
    assert rules_of("--preset", path) == Game("evopawness", path).rules == (
        Game("evopawness", rules={"kingHp": 6}).rules)
    with pytest.raises(ValueError, match="mine.json"):
        Game("battleship", path)
    with pytest.raises(ValueError, match="unknown preset"):
        Game("evopawness", start={"preset": str(path), "view": VIEW})


def test_messages_list_the_saved_presets(ask, cli):
    listed = "original, rebalanced, shuffled, Glass king"
    assert listed in ask(game="evopawness", preset="nope")["error"]
    assert "Glass king" in cli("rules", "evopawness").stdout
    with pytest.raises(ValueError, match=listed + "; nor is there such a"):
        Game("evopawness", "nope.json")


def test_a_huge_position_is_refused_by_its_limit():
    with pytest.raises(ValueError, match="limit .* is 20000"):
        Game("betelgeuse", start={"view": {"fleets": [{}] * 10**6}})
