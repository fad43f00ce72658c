"""Matches and tournaments on the command line, as a script would run them."""
import csv
import json
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from threefronts import Game

FIELD = ["tournament", "evopawness", "--seat", "novice", "--seat", "level:6",
         "--seat", "casual", "--nodes", 200]
DUEL = ["match", "evopawness", "--seat", "casual", "--seat", "level:3",
        "--nodes", 200]


def figures(result):
    """A report without what differs from one run to the next."""
    for player in result["players"]:
        for key in ("msPerAction", "msPerTurn", "slowestMs"):
            del player[key]
    return result | {"savedAs": None}


def saves(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.tfgame")}


def rows(path):
    with open(path, newline="") as sheet:
        return list(csv.DictReader(sheet))


def test_a_round_robin_rates_everyone(report):
    result = report(*FIELD, "--games", 20)
    players, table = result["players"], result["crossTable"]
    assert result["games"] == 60
    assert [each["player"] for each in players] == [
        "novice", "level:6", "casual"]
    assert players[0]["elo"] < players[2]["elo"] < players[1]["elo"]
    assert sum(each["elo"] for each in players) == pytest.approx(0, abs=0.2)
    for index, player in enumerate(players):
        low, high = player["eloInterval"]
        assert player["games"] == 40 and low < player["elo"] < high
        assert table[index].pop(index) is None
        assert sum(table[index]) / 2 == pytest.approx(player["score"])


def test_in_a_gauntlet_only_the_first_meets_the_rest(report):
    result = report(*FIELD, "--games", 3, "--gauntlet")
    assert [each["games"] for each in result["players"]] == [6, 3, 3]
    assert result["crossTable"][1][2] is None


def test_each_player_has_its_own_budget(report):
    result = report("match", "evopawness", "--seat", "master", "--seat",
                    "master", "--nodes", "5,3000", "--games", 10)
    assert result["wins"][1] >= 9


def test_repeated_games_give_no_confidence(report):
    first = """cmd:python3 -uc 'import json, sys
for line in sys.stdin:
    print(json.dumps({"action": json.loads(line)["actions"][0]}))'"""
    result = report("match", "evopawness", "--preset", "rebalanced",
                    "--seat", first, "--seat", first.replace("[0]", "[-1]"),
                    "--opening", 0, "--games", 16, "--sprt", "0,200")
    low, high = result["players"][0]["scoreInterval"]
    assert result["distinctGames"] == 2 and high - low > 0.7
    assert "Only 2 of the 16 games are distinct" in result["warnings"][0]
    assert result["sprt"]["result"] is None


@pytest.mark.parametrize("leads, verdict", [("0,50", "H1"), ("600,900", "H0")])
def test_a_test_stops_at_its_verdict_for_any_jobs(leads, verdict, report):
    test = [*DUEL, "--sprt", leads, "--games", 5000]
    result = figures(report(*test))
    assert result["sprt"]["result"] == verdict
    assert abs(result["sprt"]["llr"]) >= result["sprt"]["upper"] > 2.94
    assert result["games"] < 500 and result["games"] % 2 == 0
    assert figures(report(*test, "--jobs", 3)) == result


def test_a_killed_run_resumes_to_the_same_end(report, tmp_path):
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    expected = figures(report(*FIELD, "--games", 20, "--save-dir", whole))
    endless = [*FIELD, "--games", 10**6, "--jobs", 2, "--save-dir", broken]
    with subprocess.Popen(["threefronts-cli", *map(str, endless)]) as run:
        while len(saves(broken)) < 5 and run.poll() is None:
            time.sleep(0.001)
        run.kill()
    kept = {path: path.stat().st_ino for path in broken.glob("*.tfgame")}
    resumed = report(*FIELD, "--games", 20, "--save-dir", broken, "--resume")
    assert figures(resumed) == expected
    assert saves(whole).items() <= saves(broken).items()
    assert all(path.stat().st_ino == node for path, node in kept.items())
    listed = sorted(rows(broken / "results.csv"),
                    key=lambda row: int(row["game"]))
    assert listed[:60] == rows(whole / "results.csv")


def test_a_shorter_report_keeps_every_row(report, tmp_path):
    report(*DUEL, "--games", 6, "--save-dir", tmp_path)
    result = report(*DUEL, "--games", 2, "--save-dir", tmp_path, "--resume")
    assert result["games"] == 2 and "4 more games" in result["warnings"][0]
    assert len(rows(tmp_path / "results.csv")) == 6


@pytest.mark.parametrize("indices", [(1, 2, 3), (0, 1, 2)])
def test_merged_shards_are_the_whole_run(indices, report, tmp_path):
    run, merged = [*DUEL, "--games", 101], tmp_path / "merged"
    for index in indices:
        folder = tmp_path / str(index)
        shard = report(*run, "--shard", f"{index}/3", "--save-dir", folder)
        assert shard["games"] == len(saves(folder)) in (33, 34)
        shutil.copytree(folder, merged, dirs_exist_ok=True)
    assert len(saves(merged)) == 101
    for test in ([], ["--sprt", "0,100"]):
        assert figures(report(*run, *test, "--save-dir", merged, "--resume")
                       ) == figures(report(*run, *test))


def test_resuming_finds_its_own_run_among_others(report, tmp_path):
    for seed in (1, 2, 3):
        report(*DUEL, "--games", 2, "--seed", seed, "--save-dir", tmp_path)
    result = report(*DUEL, "--games", 4, "--seed", 2, "--save-dir", tmp_path,
                    "--resume")
    assert "match2-game-" in result["savedAs"] and len(saves(tmp_path)) == 8


@pytest.mark.parametrize("change, cause", [
    (["--seed", 9], "--seed was 0, and is now 9"),
    (["--nodes", "200,300"], "--nodes was 200, and is now 200, 300"),
    (["--set", "kingHp=9"], "the rule kingHp was 15, and is now 9"),
    (["--opening", 2], "--opening was 6, and is now 2"),
    (["--sprt", "0,9"], "--sprt was 0,5, and is now 0,9")])
def test_other_settings_are_refused(change, cause, cli, tmp_path):
    run = [*DUEL, "--sprt", "0,5", "--save-dir", tmp_path, "--resume"]
    cli(*run, "--games", 2)
    before = saves(tmp_path), rows(tmp_path / "results.csv")
    assert cause in cli(*run, *change, code=1).stderr
    assert (saves(tmp_path), rows(tmp_path / "results.csv")) == before


def test_a_stray_or_damaged_save_is_named(cli, tmp_path):
    run = [*DUEL, "--games", 4, "--save-dir", tmp_path, "--resume"]
    cli(*run)
    third = tmp_path / "game-0003.tfgame"
    for text, cause in [("{", "line 1"), (
            (tmp_path / "game-0001.tfgame").read_text(), "saved as game 1")]:
        third.write_text(text)
        error = cli(*run, code=1).stderr
        assert third.name in error and cause in error


def test_a_forfeit_is_in_the_save_and_the_sheet(report, tmp_path):
    bot = """cmd:sh -c 'read -r line; echo "=1,\\"x\\"" >&2; exit 3'"""
    run = ["match", "battleship", "--seat", bot, "--seat", "novice",
           "--games", 2, "--save-dir", tmp_path]
    forfeits = report(*run)["forfeits"]
    cause = 'the program exited with code 3: =1,"x"'
    path = tmp_path / "game-0002.tfgame"
    save = json.loads(path.read_text())
    assert save["result"] == dict(winner=0, utility=[1, -1], ending="forfeit")
    assert save["forfeits"] == [dict(action=2, seat=1, cause=cause)]
    assert Game.load(path).ending == "forfeit"
    row = rows(tmp_path / "results.csv")[1]
    assert (row["player1"], row["index1"], row["winner"], row["ending"],
            row["forfeit"]) == (bot, "0", "0", "forfeit", cause)
    assert report(*run, "--resume")["forfeits"] == forfeits


def test_a_review_calls_a_forfeit_by_its_name(report, tmp_path):
    report("match", "battleship", "--seat", "cmd:false", "--seat", "novice",
           "--games", 1, "--save-dir", tmp_path)
    review = report("review", tmp_path / "game-0001.tfgame", "--nodes", 9)
    assert review["actions"][-1]["action"] == "forfeit"
    assert "resign" not in json.dumps(review)


@pytest.mark.parametrize("separator", ",;\t")
def test_a_sheet_has_no_formula_and_loses_no_digit(
        separator, report, tmp_path):
    bot = "cmd:sh -c 'echo \"a;=1+1; @b;\\\"-c\t+d\" >&2; exit 3'"
    report("match", "battleship", "--seat", bot, "--seat", "novice",
           "--games", 2, "--save-dir", tmp_path)
    with open(tmp_path / "results.csv", newline="") as sheet:
        cells = sum(csv.reader(sheet, delimiter=separator), [])
    assert not any(cell.lstrip(' "').startswith(tuple("=+-@"))
                   for cell in cells)
    seed = json.loads((tmp_path / "game-0001.tfgame").read_text())["seed"]
    row = rows(tmp_path / "results.csv")[0]
    assert (row["seed"], row["seedText"]) == (seed, "'" + seed)


@pytest.mark.parametrize("bot, cause", [
    ("cmd:python3 missing.py", "missing.py"), ("cmd:no-such-bot", "No such")])
def test_an_entrant_that_cannot_start_forfeits(bot, cause, report):
    result = report(*FIELD, "--seat", bot, "--games", 2)
    assert result["complete"] and result["games"] == 12
    assert result["players"][3]["forfeits"] == 6
    assert all(cause in each["cause"] for each in result["forfeits"])


@pytest.mark.parametrize("failure", [1, 3])
def test_a_match_goes_on_if_a_side_can_sometimes_start(
        failure, report, tmp_path):
    script = tmp_path / "bot.sh"
    script.write_text(f"""echo >> "$0.starts"
        [ "$(wc -l < "$0.starts")" -eq {failure} ] && exit 2
        read -r line; echo '{{"action":"resign"}}'""")
    result = report("match", "battleship", "--seat", f"cmd:sh '{script}'",
                    "--seat", "novice", "--games", 4)
    assert result["complete"] and result["games"] == 4
    assert [each["game"] for each in result["forfeits"]] == [failure]


def test_a_run_that_ends_early_says_so(cli, tmp_path):
    (tmp_path / "game-0002.tfgame").mkdir()
    result = json.loads(cli(*DUEL, "--games", 4, "--save-dir", tmp_path,
                            "--resume", "--json", code=1).stdout)
    assert not result["complete"] and "game-0002" in result["error"]


def test_an_odd_number_of_games_shares_the_first_moves(report, tmp_path):
    result = report(*FIELD, "--games", 1, "--save-dir", tmp_path)
    assert sorted(row["index0"] for row in rows(tmp_path / "results.csv")
                  ) == ["0", "1", "2"]
    assert "not a multiple of 2" in result["warnings"][-1]


@pytest.mark.parametrize("shards", [["1/1"], ["1/2", "2/2"]])
def test_a_released_run_resumes_to_the_same_end(shards, report, tmp_path):
    run = ["tournament", "battleship", "--seat", "novice", "--seat", "casual",
           "--seat", "skilled", "--nodes", 50, "--games", 4]
    shutil.copytree(Path(__file__).parents[1] / "data" / "runs" / "v1",
                    tmp_path, dirs_exist_ok=True)
    for shard in shards:
        report(*run, "--save-dir", tmp_path, "--shard", shard)
    assert figures(report(*run, "--save-dir", tmp_path, "--resume")
                   ) == figures(report(*run))
    for row in rows(tmp_path / "results.csv"):
        path = tmp_path / f"game-{int(row['game']):04}.tfgame"
        assert json.loads(path.read_text())["seats"][0]["player"] == (
            row["player0"])


@pytest.mark.parametrize("change, cause", [
    (["--clock", "1+0", "--ms", 20], "--clock was"),
    (["--series", 2], "--series was"), (["--seed", 3], "--seed was"),
    (["--set", "announceSunk=true"], "the rule announceSunk was")])
def test_a_refusal_lists_only_real_differences(change, cause, cli, tmp_path):
    start = tmp_path / "start.json"
    start.write_text('{"view": {"shots": [{"cell": "c3", "result": "hit"}]}}')
    run = ["tournament", "battleship", "--seat", "novice", "--seat", "casual",
           "--games", 2, "--start", start, "--save-dir", tmp_path, "--resume"]
    cli(*run)
    error = cli(*run, *change, code=1).stderr
    assert cause in error and error.count("and is now") == 1
    start.write_text('{"view": {}}')
    assert "--start was" in cli(*run, *change, code=1).stderr


def test_a_comma_that_may_part_thousands_is_pointed_out(cli):
    run = [*DUEL[:-2], "--games", 2]
    assert "write 2500" in cli(*run, "--nodes", "2,500").stderr
    assert "warning" not in cli(
        *run, "--nodes", "2, 500", "--ms", "20,200").stderr


def test_a_bot_that_overruns_is_flagged(report):
    slow = """cmd:sh -c 'while read -r line; do
        sleep 0.03; echo "{\\"action\\":\\"end\\"}"; done'"""
    result = report("match", "betelgeuse", "--set", "turnLimit=4", "--seat",
                    slow, "--seat", slow, "--ms", "5,60000", "--games", 1)
    assert [each["overran"] for each in result["players"]] == [True, False]
    assert "overran its time" in result["warnings"][0]


@pytest.mark.parametrize("arguments, cause", [
    (FIELD[:4], "from 2 to 64 players"),
    ([*FIELD, "--ms", "1,2"], "one for each of the 3 players"),
    ([*DUEL, "--nodes", "20,000"], "only between players"),
    ([*DUEL, "--ms", "5,"], "--ms must be a whole number"),
    ([*DUEL, "--resume"], "needs --save-dir"),
    ([*DUEL, "--shard", "3/2"], "expected I/N"),
    ([*DUEL, "--shard", "1/2", "--sprt", "0,5"], "a shard cannot"),
    (["tournament", "betelgeuse", "--preset", "galaxy", *FIELD[2:]],
     "from 4 to 64 players, not 3")])
def test_bad_usage_is_explained(arguments, cause, cli):
    assert cause in cli(*arguments, code=2).stderr
