from __future__ import annotations

from os import PathLike
from typing import (
    Any, ClassVar, Literal, SupportsIndex, TypeVar, type_check_only)

_Path = str | bytes | PathLike[str] | PathLike[bytes]
_Seed = SupportsIndex | str | None
_Self = TypeVar("_Self")


@type_check_only
class _Queries:
    @property
    def name(self) -> str:
        """The game's id, such as "evopawness"."""
    @property
    def rules(self) -> dict[str, Any]:
        """Every option."""
    @property
    def seats(self) -> int:
        """How many there are."""
    @property
    def turn(self) -> int:
        """Counted from 1."""
    @property
    def to_move(self) -> int | None:
        """The seat to move, counted from 0, until the game is over."""
    @property
    def over(self) -> bool:
        """Whether the game has ended."""
    @property
    def utility(self) -> list[int] | None:
        """Once over, each seat's 1 (won), 0 (shares a draw) or -1."""
    @property
    def winner(self) -> int | None:
        """None for a draw too."""
    @property
    def ending(self) -> Literal[
            "won", "resigned", "forfeit", "time", "limit"] | None:
        """Once over, why."""

    def is_in(self, seat: int) -> bool:
        """False for a seat that is out of a game for several."""

    def diagram(self, seat: int | None = None) -> str:
        """A seat's view as text; by default the mover's."""

    def think(self, level: str = "master", ms: int | None = None,
              nodes: int | None = None, seed: _Seed = None,
              threads: int = 1,
              past: list[dict[str, Any]] | None = None) -> str:
        """A built-in bot's action, from the mover's view. Releases the GIL.

        It takes up to `ms`, by default 1000. With `nodes` in its place,
        the same view and seed always give the same action. `past` has the
        mover's finished positions against this rival, oldest first.
        """


class Game(_Queries):
    """One game from its start. It knows every secret, and the dice."""

    ms: int | None
    """Under serve(), the time that is left for the turn."""

    def __init__(self, name: str, preset: str | PathLike[str] | None = None,
                 rules: dict[str, Any] | None = None, seed: _Seed = None,
                 start: dict[str, Any] | None = None) -> None:
        """`rules` change the preset, or else those of the `start`.

        The preset is the game's, one that you saved, or a file.
        """
    @property
    def history(self) -> list[str]:
        """The actions that led here."""
    @property
    def level_ratings(self) -> list[int]:
        """The Elo of each of the ten levels at this game."""

    def actions(self) -> list[str] | None:
        """All but "resign"; None where they are too many to list."""

    def random_action(self, seed: _Seed = None) -> str:
        """A legal action, also where they are too many to list."""

    def position(self, seat: int | None = None) -> dict[str, Any]:
        """As the protocol has it, with a seat's view; else the mover's."""

    def svg(self, seat: int | None = None) -> str:
        """A picture of a seat's view, which a notebook shows by itself."""

    def pixels(self, seat: int | None = None) -> Any:
        """The same as a NumPy array of RGB bytes. It needs Pillow."""

    def play(self, action: str) -> None:
        """An illegal action raises ValueError, and changes nothing."""

    def undo(self) -> None:
        """Takes one action back."""

    def copy(self: _Self) -> _Self:
        """The same game, with the same secrets and the same dice."""

    def sample(self, seed: _Seed = None) -> Game:
        """A game that looks the same to the mover, with all else redrawn."""

    def save(self, path: _Path) -> None:
        """Writes a .tfgame, which the window opens too."""
    @staticmethod
    def load(path: _Path) -> Game:
        """Reads a .tfgame or an autosave."""


class Episode(_Queries):
    """A game played by numbered choices, and seen as arrays."""

    def __init__(self, game: Game, version: int = 0) -> None:
        """It goes on from a copy of the game."""
    @property
    def version(self) -> int:
        """Of its encoding, as in an environment's name."""
    @property
    def shape(self) -> tuple[int, ...]:
        """Of an observation."""
    @property
    def choice_count(self) -> int:
        """The length of a mask."""

    def observe(self, seat: int, observation: Any, mask: Any) -> None:
        """Fills a float32 array and an int8 one from the seat's view."""

    def lead(self, seat: int) -> float:
        """How the seat stands, from -1 to 1, as dense rewards measure it."""

    def action_after(self, choice: SupportsIndex) -> str | None:
        """What choosing it would play, if it would finish an action."""

    def choose(self, choice: SupportsIndex) -> None:
        """One that the mask forbids raises ValueError."""

    def play(self, action: str) -> None:
        """Plays a whole action, in place of any that was begun."""

    def game(self) -> Game:
        """A copy of the game, as far as whole actions have taken it."""


class Lanes:
    """The games of a threefronts.Batch."""

    def __init__(self, episode: Episode, arrays: tuple[Any, ...],
                 options: dict[str, Any]) -> None:
        """It writes observations, masks, movers, rewards and endings."""

    def reset(self, seed: _Seed) -> None:
        """Releases the GIL."""

    def step(self, choices: Any) -> None:
        """Takes an int64 array. Releases the GIL."""


def capture_chance(attackers: int, defenders: int, defence: float) -> float:
    """The exact chance that Betelgeuse's attackers take a star."""


def travel_times(game: Game) -> list[list[int]]:
    """From each star to each."""


def forecast(game: Game, turns: int | None
             ) -> list[tuple[int, int | None, int, int, float]]:
    """The stars as the mover expects them; with None, as they are now."""


class Agent:
    """The self-taught agent's search, with one set of weights."""

    MOST_FEATURES: ClassVar[int]
    MOST_ACTIONS: ClassVar[int]
    TRAITS: ClassVar[int]

    def __init__(self, game: Game, matrices: list[bytes]) -> None:
        """Takes 32-bit weights. Self-play begins where the game stands."""
    @staticmethod
    def layers(game: Game) -> list[dict[str, Any]]:
        """Each layer and head. Those with rows have a matrix."""
    @staticmethod
    def decode(game: Game, file: bytes) -> list[bytes]:
        """The matrices in a .tfnet file."""

    def encode(self) -> bytes:
        """As a .tfnet file."""

    def self_play(self, simulations: int, seed: int) -> bytes:
        """One game, as threefronts.zero.samples.SAMPLE. Releases the GIL."""

    def think(self, game: Game, nodes: int, seed: int) -> str:
        """Its action after so many simulations. Releases the GIL."""

    def evaluate(self, game: Game) -> bytes:
        """One sample, which holds the network's own outputs."""


class Master:
    """master's self-play, with one set of weights."""

    def __init__(self, game: Game, matrices: list[bytes],
                 any_rules: bool) -> None:
        """It plays by the game's rules, or draws others for each game."""
    @staticmethod
    def layers(game: Game) -> list[dict[str, Any]]:
        """Each layer and head. Those with rows have a matrix."""
    @staticmethod
    def decode(game: Game, file: bytes) -> list[bytes]:
        """The matrices in a .tfnet file."""
    @staticmethod
    def built_in(game: Game) -> list[bytes]:
        """The matrices that master plays with."""

    def encode(self) -> bytes:
        """As a .tfnet file."""

    def self_play(self, seed: int, own_values: bool = False) -> list[bytes]:
        """One game's samples. Releases the GIL.

        With own_values, the network's outputs take the place of the targets.
        """

    def contest(self, holder: Master, seed: int) -> float:
        """Its utility in one game. Seeds 2n and 2n + 1 swap the seats."""
