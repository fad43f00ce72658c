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

    def __init__(self, game: Game) -> None:
        """It goes on from a copy of the game."""
    @property
    def shape(self) -> tuple[int, ...]:
        """Of an observation."""
    @property
    def choice_count(self) -> int:
        """The length of a mask."""

    def observe(self, seat: int, observation: Any, mask: Any) -> None:
        """Fills a float32 array and an int8 one from the seat's view."""

    def choose(self, choice: SupportsIndex) -> None:
        """One that the mask forbids raises ValueError."""

    def play(self, action: str) -> None:
        """Plays a whole action, in place of any that was begun."""

    def game(self) -> Game:
        """A copy of the game, as far as whole actions have taken it."""


class Agent:
    """The self-taught agent's search, with one set of weights."""

    MOST_FEATURES: ClassVar[int]
    MOST_ACTIONS: ClassVar[int]
    TRAITS: ClassVar[int]

    def __init__(self, game: Game, matrices: list[bytes]) -> None:
        """Takes 32-bit weights. Self-play begins where the game stands."""
    @staticmethod
    def shapes(game: Game) -> list[tuple[int, int]]:
        """The rows and columns of each matrix."""

    def encode(self) -> bytes:
        """As a .tfnet file."""

    def self_play(self, simulations: int, seed: int) -> bytes:
        """One game, as threefronts.zero.samples.SAMPLE. Releases the GIL."""

    def think(self, game: Game, nodes: int, seed: int) -> str:
        """Its action after so many simulations. Releases the GIL."""

    def evaluate(self, game: Game) -> bytes:
        """One sample, which holds the network's own outputs."""
