"""Uses a tournament's report in Chromium, from its files.

Usage: real_browser.py CLI [unittest arguments]. `./dev test-browser` runs it.
"""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

NAME = "<img src=x onerror=f()> Wolfeschlegelsteinhausenbergerdorff"
DESKTOP, PHONE = 1280, 360


class Browser:
    """One tab, driven through the DevTools protocol on a pipe."""

    def __init__(self, profile: Path) -> None:
        flags = ["--headless", "--disable-gpu", "--no-first-run",
                 "--disable-background-networking", "--disable-sync",
                 "--disable-component-update", "--remote-debugging-pipe",
                 "--host-resolver-rules=MAP * ~NOTFOUND",
                 f"--user-data-dir={profile}"]
        if os.geteuid() == 0:  # It will not start otherwise.
            flags.append("--no-sandbox")
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 >&2', "sh", *flags],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0,
            stderr=subprocess.DEVNULL)
        self.unread = b""
        self.problems: list[Any] = []
        self.tab: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.tab = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log"):
            self.call(f"{domain}.enable")

    def close(self) -> None:
        self.tab = {}
        self.call("Browser.close")
        self.process.communicate()

    def receive(self) -> Any:
        assert self.process.stdout
        while b"\0" not in self.unread:
            more = self.process.stdout.read(1 << 16)
            assert more, "Chromium has ended"
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        if message.get("method") in ("Runtime.exceptionThrown",
                                     "Log.entryAdded"):
            self.problems.append(message["params"])
        return message

    def call(self, method: str, until: str = "", **params: Any) -> Any:
        """Waits for the answer, and for any event that is named."""
        assert self.process.stdin
        request = {"id": 1, "method": method, "params": params, **self.tab}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        answer = None
        while answer is None or until:
            message = self.receive()
            answer = message if "id" in message else answer
            until = "" if message.get("method") == until else until
        return answer["result"]

    def open(self, page: Path, width: int) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width,
                  height=800, deviceScaleFactor=1, mobile=width == PHONE)
        self.call("Page.navigate", "Page.loadEventFired", url=page.as_uri())
        self.value("typeof replayer === 'object' && replayer.then(() => 0)")

    def value(self, script: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=script,
                           awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def press(self, key: str) -> None:
        self.call("Input.dispatchKeyEvent", type="keyDown", key=key)


class RealBrowser(unittest.TestCase):
    program = ""

    def check(self, game: str, *rules: str) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        site = folder / "site"
        subprocess.run(
            [self.program, "tournament", game, *rules, "--games", "1",
             "--nodes", "50", "--seat", f"{NAME}=casual", "--seat", "level:3",
             "--seat", "novice", "--seat", "Al=cmd:sh -c 'seq -s x 300'",
             "--report", str(site), "--publish-logs"],
            check=True, capture_output=True,
            env=os.environ | {"HOME": str(folder)})
        browser = Browser(folder / "profile")
        self.addCleanup(browser.close)
        for width in (DESKTOP, PHONE):
            for page in (site / "index.html", site / "players/0.html",
                         min(site.glob("logs/*")), site / "games/1.html"):
                browser.open(page, width)
                self.assertLessEqual(
                    browser.value("document.documentElement.scrollWidth"),
                    width, page)
                self.assertEqual(browser.value("document.images.length"), 0)
            self.step_through(browser)
        self.assertEqual(browser.problems, [])

    def step_through(self, browser: Browser) -> None:
        self.assertIn(NAME, browser.value("byId('seats').textContent"))
        start = browser.value("byId('board').innerHTML")
        browser.press("ArrowRight")
        browser.value("byId('forward').click()")
        self.assertEqual(browser.value("byId('slider').value"), "2")
        browser.press("End")
        self.assertNotEqual(browser.value("byId('board').innerHTML"), start)
        self.assertFalse(browser.value("""[...byId('history').children].some(
            () => {
                byId('back').click();
                return /NaN|undefined|null/.test(byId('board').innerHTML
                    + byId('seats').innerHTML + byId('caption').innerHTML);
            })"""))
        self.assertEqual(browser.value("byId('board').innerHTML"), start)

    def test_evopawness(self) -> None:
        self.check("evopawness")

    def test_battleship(self) -> None:
        self.check("battleship", "--preset", "classic")

    def test_betelgeuse(self) -> None:
        self.check("betelgeuse", "--preset", "empire", "--set", "turnLimit=30")


if __name__ == "__main__":
    RealBrowser.program = sys.argv.pop(1)
    unittest.main()
