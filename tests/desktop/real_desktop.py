"""Uses the real window as a person would, on the current X display.

Usage: real_desktop.py PROGRAM [unittest arguments]. It types and changes the
keyboard layout, so give it a display of its own: `./dev test-desktop` does.
"""

import os
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import pyatspi  # type: ignore
from gi.repository import GLib  # type: ignore

EVOPAWNESS = ["--game", "evopawness", "--seed", "1"]
TWO_HUMANS = ["--seat", "human", "--seat", "human"]
# X11 key codes, named for a US keyboard. xdotool would map a missing letter
# to a spare key, which no user's keyboard does.
CTRL, ALT, G, N, Q, SLASH = "37", "64", "42", "57", "24", "61"


def xdotool(*words: str) -> str:
    done = subprocess.run(["xdotool", *words], capture_output=True, text=True)
    return done.stdout


class RealDesktop(unittest.TestCase):
    program = ""

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.announced: list[str] = []
        self.focused: list[str] = []
        for event in ("object:state-changed", "object:announcement"):
            pyatspi.Registry.registerEventListener(self.hear, event)
            self.addCleanup(
                pyatspi.Registry.deregisterEventListener, self.hear, event
            )

    def hear(self, event: Any) -> None:
        """Keeps what Orca would speak."""
        with suppress(GLib.GError):  # From a window that has since closed.
            self.keep(event)

    def keep(self, event: Any) -> None:
        if event.type == "object:announcement":
            self.announced.append(event.any_data)
        elif event.detail1 and event.type.minor == "focused":
            self.focused.append(event.source.name)
        elif event.detail1 and event.type.minor == "showing":
            if event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
                self.announced.append(event.source.name)

    def wait_for(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + 30
        while not condition():
            if time.monotonic() > deadline:
                self.fail(f"announced {self.announced}; on {self.focused}")
            if not GLib.MainContext.default().iteration(False):
                time.sleep(0.02)

    def wait_to_hear(self, words: str) -> None:
        self.wait_for(lambda: any(words in text for text in self.announced))

    def wait_for_focus(self, words: str) -> None:
        self.wait_for(lambda: self.focused and words in self.focused[-1])

    def windows(self, title: str) -> list[str]:
        return xdotool("search", "--onlyvisible", "--name", title).split()

    def start(self, *arguments: str, **variables: str) -> None:
        for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
            variables[name] = str(self.home)
        self.process = subprocess.Popen(
            [self.program, *arguments], env=os.environ | variables
        )
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        self.wait_for(lambda: self.windows("Three Fronts"))
        self.window = self.windows("Three Fronts")[0]
        xdotool("windowfocus", "--sync", self.window)
        self.wait_for(lambda: self.focused)

    def type(self, line: str) -> None:
        xdotool("type", line + "\r")

    def test_results_and_refusals_are_announced(self) -> None:
        self.start(*EVOPAWNESS, *TWO_HUMANS)
        self.type("c8+")
        self.wait_to_hear("White's turn")
        self.type("nonsense")
        self.wait_to_hear("not an action")

    def test_the_current_item_follows_the_focus(self) -> None:
        self.start(*EVOPAWNESS, *TWO_HUMANS)
        self.type("c8+")
        self.wait_to_hear("White's turn")
        xdotool("key", "Escape", "Up")
        self.wait_for_focus("e6")
        xdotool("key", "ctrl+l")
        self.wait_for_focus("Type an action")
        xdotool("key", "Escape")
        self.wait_for_focus("e6")

        self.focused.clear()
        for _ in range(8):
            heard = len(self.focused)
            xdotool("key", "Tab")
            self.wait_for(lambda: len(self.focused) > heard)
            time.sleep(0.2)
        self.wait_for(lambda: any("c8+" in name for name in self.focused))
        self.assertNotIn("", self.focused)

    def test_shortcuts_with_only_a_russian_layout(self) -> None:
        self.start(*EVOPAWNESS)
        subprocess.run(["setxkbmap", "ru"], check=True)
        self.addCleanup(lambda: subprocess.run(["setxkbmap", "us"]))
        for key, title in ((SLASH, "Keyboard Shortcuts"), (N, "New Game")):
            xdotool("key", f"{CTRL}+{key}")
            self.wait_for(lambda: self.windows(title))
            xdotool("windowfocus", "--sync", self.windows(title)[0])
            xdotool("key", "Escape")
            self.wait_for(lambda: not self.windows(title))
            xdotool("windowfocus", "--sync", self.window, "sleep", "0.5")
        xdotool("key", f"{ALT}+{G}", "sleep", "0.5", "key", Q)
        self.wait_for(lambda: self.process.poll() == 0)

    def test_qt_takes_its_own_options(self) -> None:
        self.start(
            "-platform", "xcb", "-style=fusion", "--session", "a_1",
            "-geometry", "1100x700", *EVOPAWNESS,
            QT_QPA_PLATFORM="none",
        )
        self.assertIn("1100x700", xdotool("getwindowgeometry", self.window))

    def test_the_first_window_fits_a_small_screen(self) -> None:
        width, height = map(int, xdotool("getdisplaygeometry").split())
        for game in ("", "evopawness", "battleship", "betelgeuse"):
            with self.subTest(game):
                arguments = ["--game", game] if game else []
                self.start(*arguments, QT_SCALE_FACTOR="1.5")
                size = xdotool("getwindowgeometry", self.window).split()[-1]
                self.process.kill()
                self.wait_for(lambda: not self.windows("Three Fronts"))
                self.assertLessEqual(int(size.split("x")[0]), width)
                self.assertLessEqual(int(size.split("x")[1]), height)

    def test_sound_is_loaded_and_played_only_when_due(self) -> None:
        output = self.home / "heard.raw"
        self.start(
            *EVOPAWNESS, *TWO_HUMANS,
            SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(output),
        )
        libraries = Path(f"/proc/{self.process.pid}/maps").read_text()
        self.assertNotIn("libSDL2", libraries)
        self.type("c8+")
        self.wait_for(lambda: output.exists() and any(output.read_bytes()))
        self.process.terminate()  # SDL must have left the signal alone.
        self.wait_for(lambda: self.process.poll() is not None)

    def test_play_goes_on_with_no_sound_device(self) -> None:
        self.start(*EVOPAWNESS, *TWO_HUMANS, SDL_AUDIODRIVER="none")
        self.type("c8+")
        self.wait_to_hear("White's turn")
        self.announced.clear()
        self.type("c2+")
        self.wait_to_hear("Black's turn")


if __name__ == "__main__":
    os.environ["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
    RealDesktop.program = sys.argv.pop(1)
    unittest.main()
