"""What --report writes. tests/desktop/real_browser.py uses it in a browser."""
import base64
import json
import zlib
from html.parser import HTMLParser
from pathlib import Path

import pytest

NAME = '<img src=x onerror="f()"> &amp; %1'
CRASHES = "cmd:sh -c 'read -r line; echo \"<blink>private\" >&2; exit 3'"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(Path(path).read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data

    def values(self, *keys):
        return [value for key, value in self.attributes if key in keys]

    def replay(self):
        packed, = self.values("data-game")
        return json.loads(zlib.decompress(base64.b64decode(packed)))


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return ["tournament", "battleship", "--seat", f"{NAME}=casual", "--seat",
            f"Al={CRASHES}", "--seat", "novice", "--games", 2, "--nodes", 50,
            "--report", "site"]


def pages():
    return {path: Page(path) for path in Path("site").rglob("*.html")}


def test_every_page_is_linked_and_names_stay_text(run, report):
    assert report(*run, "--publish-logs")["savedAs"] is None
    linked = set()
    for path, page in pages().items():
        assert not page.tags & {"img", "blink"}
        for address in page.values("href", "src"):
            if not address.startswith("data:"):
                file, _, anchor = address.partition("#")
                linked.add((path.parent / file).resolve())
                if anchor:
                    assert anchor in Page(path.parent / file).values("id")
    assert linked == {path.resolve() for path in Path("site").rglob("*.*")}
    assert len(pages()) == 1 + 3 + 6 + 4
    assert NAME in Page("site/index.html").text
    assert Page("site/games/1.html").replay()["seats"][0]["name"] == NAME


def test_logs_and_seeds_are_not_published_unasked(run, report):
    run += ["--seed", 123456789, "--save-dir", "games", "--resume"]
    report(*run, "--publish-logs")
    assert "<blink>private" in Page("site/logs/1-1.html").text
    assert "code 3: <blink>private" in Page("site/players/1.html").text
    report(*run)
    assert "Forfeited: the program exited with code 34Game 1" in Page(
        "site/players/1.html").text
    seed = json.loads(Path("games/game-0001.tfgame").read_text())["seed"]
    published = "".join(path.read_text() for path in pages()) + str(
        Page("site/games/1.html").replay())
    assert not any(secret in published
                   for secret in ("private", "cmd:", "123456789", seed))


@pytest.mark.parametrize("game", ["evopawness", "battleship", "betelgeuse"])
def test_a_replay_ends_where_its_game_did(game, run, cli):
    cli("match", game, "--seat", "casual", "--seat", "casual", "--games", 1,
        "--nodes", 50, "--save-dir", "games", "--report", "site")
    replay, view = Page("site/games/1.html").replay(), {}
    for step in replay["steps"]:
        view |= step["view"]
    final = json.loads(cli("replay", "games/game-0001.tfgame").stdout)["view"]
    assert view == final and len(replay["steps"]) > 10
    assert [seat["name"] for seat in replay["seats"]] == ["casual", "casual 2"]


def test_a_report_replaces_no_other_site_and_holds_no_saves(run, cli):
    assert "would be published" in cli(
        *run, "--save-dir", "site/saves", code=1).stderr
    Path("site").mkdir()
    Path("site/index.html").write_text("mine")
    assert "no part of a report" in cli(*run, code=1).stderr
    assert Path("site/index.html").read_text() == "mine"
