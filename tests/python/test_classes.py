"""A class's tournament: rosters, late entrants, clocks and the sandbox."""
import csv
import json
import os
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

SEAS = ["tournament", "battleship", "--nodes", 50]
SKY = ["betelgeuse", "--set", "turnLimit=3"]
RESIGNS = """read -r line; echo '{"action":"resign"}'\n"""
ENDS = """while read -r line; do echo '{"action":"end"}'; done\n"""


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def roster(*rows, path="class.csv"):
    write(path, "\n".join(["name,player", *rows]))
    return ["--roster", path]


def saves():
    return {path.name: path.read_bytes()
            for path in Path("games").glob("*.tfgame")}


def each(result, key):
    return {player["name"]: player[key] for player in result["players"]}


def test_names_are_in_the_standings_the_saves_and_the_sheet(cli, report):
    run = [*SEAS, "--seat", "=1+1 %2=casual", "--seat", "Zoë = novice",
           "--seat", "cmd:env A=novice false", "--games", 2]
    result = report(*run, "--save-dir", "games")
    assert each(result, "player") == {
        "=1+1 %2": "casual", "Zoë": "novice",
        "cmd:env A=novice false": "cmd:env A=novice false"}
    seats = json.loads(saves()["game-0001.tfgame"])["seats"]
    assert [seat["name"] for seat in seats] == ["=1+1 %2", "Zoë"]
    with open("games/results.csv", newline="") as sheet:
        row = next(csv.DictReader(sheet))
    assert (row["name0"], row["name1"]) == ("'=1+1 %2", "Zoë")
    assert "1: Zoë" in cli(*run).stdout


@pytest.mark.parametrize("text, encoding", [
    ('name,player\n"Zoë, ""Z""",casual\nAl,novice', "utf-8"),
    ('Name;Player;\r\n"Zoë, ""Z""";casual;\r\n;;\r\nAl;novice;', "utf-8-sig"),
    ('Term 2\n\nid\tPLAYER\tname\n1\tcasual\tZoë, "Z"\n2\t novice \tAl\n',
     "utf-16"),
    ('sep=;\rname;player\r"Zoë,\n""Z""";casual\rAl;novice\r', "cp1252")])
def test_a_roster_reads_as_a_spreadsheet_saves_it(text, encoding, report):
    Path("class.csv").write_bytes(text.encode(encoding))
    result = report(*SEAS, "--roster", "class.csv", "--games", 1)
    assert each(result, "player") == {'Zoë, "Z"': "casual", "Al": "novice"}


@pytest.mark.parametrize("text, cause", [
    ("Ada,casual", "no row has the headings"),
    ("name,player", "lists no players"),
    ("name,player\nAda,casual\nAl,", "row 3: 'Al' has no player"),
    ("name,player\n,casual", "row 2: the player 'casual' has an empty name"),
    ("name,player\nAda,bot.py", "row 2: unknown player 'bot.py'"),
    ("name,player\nAda,cmd:bot 1,2", "row 2: it has more cells"),
    ('name,player\n"Ada,casual\nAl,novice', "row 2: a double quote"),
    ("name,player\nAda,casual\nADA,novice", "two players have the name"),
    ("PK\3\4", "save it as CSV")])
def test_a_bad_roster_is_explained(text, cause, cli):
    write("class.csv", text)
    assert cause in cli(*SEAS, "--roster", "class.csv", code=2).stderr


def test_a_rosters_bots_are_beside_it_or_here(report):
    write("term/ada.sh", RESIGNS)
    write("al.sh", RESIGNS)
    players = roster("Ada,cmd:sh ada.sh", "Al,cmd:sh al.sh", path="term/a.csv")
    assert report(*SEAS, *players, "--games", 2)["forfeits"] == []


def test_a_roster_draws_a_seed_and_keeps_it_on_resuming(cli, report):
    run = [*SEAS, *roster("Ada,casual", "Al,novice"), "--games", 2]
    seed = report(*run, "--save-dir", "games")["seed"]
    assert report(*run)["seed"] != seed
    assert report(*run, "--save-dir", "games", "--resume")["seed"] == seed
    assert report(*run, "--seed", 5)["seed"] == "5"
    assert "need --seed" in cli(*run, "--shard", "1/2", code=2).stderr


def test_late_entrants_catch_up_and_no_game_is_played_twice(cli, report):
    def resume(games, *names):
        players = roster(*(f"{name},casual" for name in names))
        return [*SEAS, *players, "--games", games, "--save-dir", "games",
                "--resume"]

    report(*resume(4, "Bo", "Di", "Ed"))
    Path("games/game-0005.tfgame").unlink()
    before = saves()
    result = report(*resume(4, "Al", "Bo", "Di", "Ed"))
    assert list(each(result, "games").items()) == [
        ("Bo", 12), ("Di", 12), ("Ed", 12), ("Al", 12)]
    result = report(*resume(6, "Al", "Bo", "Cy", "Di", "Ed"))
    assert result["complete"] and len(saves()) == result["games"] == 60
    assert before.items() <= saves().items()
    games = [json.loads(save) for save in saves().values()]
    assert len({game["seed"] for game in games}) == 30
    seatings = [tuple(seat["name"] for seat in game["seats"])
                for game in games]
    assert all(seatings.count(seating) == 3 for seating in seatings)
    assert "'Di' has played in it" in cli(
        *resume(6, "Al", "Bo", "Cy", "Ed"), code=1).stderr


def test_a_released_run_takes_names_and_a_late_entrant(report):
    shutil.copytree(Path(__file__).parents[1] / "data/runs/v1", "games")
    before = saves()
    run = [*SEAS, "--seat", "Ada=novice", "--seat", "casual", "--seat",
           "skilled", "--seat", "Al=level:2", "--games", 2,
           "--save-dir", "games", "--resume", "--report", "site"]
    for _ in range(2):
        assert set(each(report(*run), "games").values()) == {6}
    assert len(saves()) == 12 and before.items() <= saves().items()


@pytest.mark.parametrize("changed", ["ada/bot.sh", "ada/helper.py"])
def test_a_changed_bot_is_noticed(changed, cli, report):
    write("ada/bot.sh", "echo played >> ada/notes.txt; " + RESIGNS)
    write("ada/helper.py", "")
    players = roster("Ada,cmd:sh ada/bot.sh", "Al,novice", "Bo,casual")
    run = [*SEAS, *players, "--games", 2, "--save-dir", "games", "--resume"]
    report(*run)
    assert not report(*run)["warnings"]
    before = saves()
    write(changed, "exit 3")
    assert "'Ada' has changed since it played 4 games" in cli(
        *run, code=1).stderr
    assert "earlier version of Ada's bot played 4" in report(
        *run, "--changed", "keep")["warnings"][-1]
    assert saves() == before
    assert report(*run, "--changed", "replay")["games"] == 6
    old = {path.name: path.read_bytes()
           for path in Path("games/superseded").iterdir()}
    assert len(old) == 4 and saves() | old == before
    assert report(*run)["complete"]


def test_a_named_player_may_bring_another_bot(cli, report):
    run = [*SEAS, "--seat", "Al=novice", "--games", 2, "--save-dir", "games",
           "--resume", "--seat"]
    report(*run, "Ada=casual")
    assert "'Ada' has changed" in cli(*run, "Ada=skilled", code=1).stderr
    report(*run, "Ada=skilled", "--changed", "replay")
    assert all(b"casual" not in save for save in saves().values())


def test_a_tournament_takes_rules_for_three(report):
    write("bot.sh", RESIGNS)
    players = roster("Ada,skilled", "Al,novice", "Bo,novice", "Cy,novice",
                     "Di,novice", "Ed,cmd:sh bot.sh")
    result = report("tournament", "betelgeuse", "--set", "players=3", "--set",
                    "turnLimit=60", *players, "--games", 3, "--nodes", 50,
                    "--seed", 1)
    elos = each(result, "elo")
    assert result["complete"] and len(result["winsBySeat"]) == 3
    assert sum(each(result, "games").values()) == 3 * result["games"]
    assert max(elos, key=elos.get) == "Ada" and elos["Ed"] < 0
    assert result["crossTable"][0][5] == 1 and result["crossTable"][5][0] == 0


@pytest.mark.parametrize("clock", ["0.002+0", "0.1s"])
def test_a_silent_program_loses_on_time(clock, report):
    write("bot.sh", """read -r line; echo '{"action":"end"}'; cat >&2""")
    run = ["match", *SKY, "--seat", "Ada=cmd:sh bot.sh", "--seat",
           "Al=cmd:sh bot.sh", "--games", 1, "--clock", clock,
           "--save-dir", "games", "--resume"]
    for result in report(*run), report(*run):
        assert each(result, "timeouts") == {"Ada": 1, "Al": 0}
        assert result["wins"] == [0, 1] and not result["forfeits"]
    save = json.loads(saves()["game-0001.tfgame"])
    assert save["result"]["ending"] == "time" and save["clocks"][0] == 0


def test_a_hiccup_costs_only_time_on_the_clock(report):
    write("bot.sh", """read -r line; echo '{"action":"end"}'; read -r line
        sleep 0.2; echo '{"action":"end"}'; """ + ENDS)
    result = report("match", *SKY, "--seat", "cmd:sh bot.sh", "--seat",
                    "novice", "--games", 1, "--clock", "10+0", "--ms", 1,
                    "--save-dir", "games")
    assert not result["forfeits"] and not result["players"][0]["timeouts"]
    assert 0 < json.loads(saves()["game-0001.tfgame"])["clocks"][0] < 600_000


STAYS = """import json, sys
print("started", flush=True)
for line in sys.stdin:
    position = json.loads(line)
    if position["over"]:
        print("result", flush=True)
        continue
    if position.get("newGame"):
        print("again")
    print(json.dumps({"action": sys.argv[1], "wantResult": True,
                      "stayAlive": sys.argv[2] == "stay"}), flush=True)
"""


@pytest.mark.parametrize("words, options, counts", [
    ("end stay", [], [1, 3, 4]), ("end go", [], [4, 0, 4]),
    ("end stay", ["--keep-alive", 0], [4, 0, 4]),
    ("illegal stay", [], [4, 0, 0])])
def test_a_program_stays_alive_if_it_asks(words, options, counts, cli):
    write("bot.py", STAYS)
    log = cli("tournament", *SKY, "--seat", f"Ada=cmd:python3 bot.py {words}",
              "--seat", "novice", "--seat", "casual", "--games", 2,
              *options).stderr
    assert [log.count(f"Ada: {word}\n")
            for word in ("started", "again", "result")] == counts


def test_each_players_logs_are_kept_apart(cli):
    for name in ("ada", "al"):
        write(f"{name}.sh", f"echo I am {name}; " + ENDS)
    players = roster("../Ada L.,cmd:sh ada.sh", "Al,cmd:sh al.sh")
    done = cli("match", *SKY, *players, "--games", 1, "--save-dir", "games")
    assert {str(path): path.read_text() for path in Path().rglob("*.log")} == {
        "games/logs/0-Ada-L/game-0001.log": "I am ada\n",
        "games/logs/1-Al/game-0001.log": "I am al\n"}
    assert "I am" not in done.stderr


def has_sandbox():
    trial = ["bwrap", "--unshare-all", "--unshare-user", "--ro-bind", "/", "/",
             "--proc", "/proc", "true"]
    return shutil.which("bwrap") and subprocess.run(
        trial, capture_output=True).returncode == 0


needs_sandbox = pytest.mark.skipif(
    not has_sandbox(), reason="bubblewrap does not work here")

TRIES = """import os, socket, sys
for deed in sys.argv[1:]:
    try:
        eval(bytes.fromhex(deed))
        print("could", flush=True)
    except (OSError, MemoryError, KeyError):
        print("cannot", flush=True)
input()
print('{"action":"resign"}')
"""


@pytest.fixture
def tries(cli):
    """Gives those of some Python expressions that Ada's bot can evaluate."""
    def run(deeds, *options, bot="bots/ada/bot.py"):
        write(bot, TRIES)
        write("bots/al.sh", RESIGNS)
        words = " ".join(deed.encode().hex() for deed in deeds)
        players = roster(f"Ada,cmd:/usr/bin/python3 {bot} {words}",
                         "Al,cmd:sh bots/al.sh")
        shutil.rmtree("games", ignore_errors=True)
        done = cli("match", "battleship", *players, "--games", 2,
                   "--save-dir", "games", *options)
        assert "forfeited" not in done.stdout
        said = Path("games/logs/0-Ada/game-0001.log").read_text().split()
        return [deed for deed, word in zip(deeds, said, strict=True)
                if word == "could"]
    return run


@needs_sandbox
def test_the_sandbox_leaves_a_bot_only_what_is_its_own(tries, monkeypatch):
    write("bots/ada/weights.txt", "")
    monkeypatch.setenv("MARKS", "secret")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        allowed = ["open('bots/ada/weights.txt')", "bytearray(20 << 20)"]
        barred = [f"socket.create_connection({listener.getsockname()})",
                  "open('bots/al.sh')", "open('class.csv')",
                  "os.listdir('games')", "open('bots/ada/new.txt', 'w')",
                  "os.environ['MARKS']", "bytearray(150 << 20)"]
        assert tries(allowed + barred) == allowed + barred
        assert tries(allowed + barred, "--sandbox", "--memory", 100) == allowed


@needs_sandbox
def test_a_folder_that_entrants_share_is_not_shown(tries):
    write("bots/other.txt", "")
    deeds = ["open('bots/ada.py')", "open('bots/al.sh')",
             "open('bots/other.txt')"]
    assert tries(deeds, "--sandbox", bot="bots/ada.py") == deeds[:1]


@needs_sandbox
def test_sharing_a_folder_shares_nothing_private(tries):
    for name in ("library.txt", "marks.txt"):
        write(name, "")
    deeds = ["open('library.txt')", "open('marks.txt')", "open('class.csv')",
             "open('bots/al.sh')", "open('games/.game-lock')"]
    assert tries(deeds, "--sandbox", "--share", ".",
                 "--hide", "marks.txt") == deeds[:1]


@needs_sandbox
def test_a_sandboxed_run_is_not_resumed_without_it(cli):
    run = [*SEAS, *roster("Ada,casual", "Al,novice"), "--games", 2,
           "--save-dir", "games", "--resume"]
    cli(*run, "--sandbox")
    assert "--sandbox was set" in cli(*run, code=1).stderr


@pytest.mark.parametrize("bwrap, cause", [
    (None, "install bubblewrap"),
    ("#!/bin/sh\necho no namespaces >&2; exit 1", "no namespaces")])
def test_nothing_runs_where_there_is_no_sandbox(bwrap, cause, tmp_path):
    if bwrap:
        write("bwrap", bwrap)
        os.chmod("bwrap", 0o700)
    done = subprocess.run(
        [shutil.which("threefronts-cli"), "match", "battleship", "--sandbox",
         "--seat", "cmd:/bin/sh -c ': > ran'", "--seat", "novice"],
        env=os.environ | {"PATH": str(tmp_path)}, capture_output=True,
        text=True)
    assert done.returncode == 2 and cause in done.stderr
    assert not Path("ran").exists()
