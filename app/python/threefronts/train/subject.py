"""What the trainer needs to know of the network that it trains."""
from abc import ABC, abstractmethod
from concurrent.futures import Executor
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from numpy.typing import NDArray
from torch import Tensor

from threefronts._core import Game
from threefronts.train.network import Network

Row = dict[str, float]
Samples = NDArray[Any]


class Encodable(Protocol):
    def encode(self) -> bytes:
        """As a .tfnet file."""


Player = TypeVar("Player", bound=Encodable)


class Subject(ABC, Generic[Player]):
    """A player is the C++ that plays with a copy of the network."""

    GAMES_A_ROUND: ClassVar[int] = 64
    BATCH: ClassVar[int] = 1024
    # Samples of one size go through together, so a batch that should mix
    # sizes comes in several parts.
    PARTS: ClassVar[int] = 1
    REUSE: ClassVar[int]  # How often a sample is drawn, on average.
    RATE: ClassVar[float]
    BUFFER: ClassVar[int]  # Samples.

    game: Game
    settings: dict[str, Any]  # A run resumes only with the same.
    elo_label: str
    landmarks: dict[str, int]  # Ratings to mark on the curve.

    @abstractmethod
    def network(self) -> Network:
        """With random weights."""

    @abstractmethod
    def decode(self, file: bytes) -> list[bytes]:
        """The matrices in a .tfnet file."""

    @abstractmethod
    def player(self, network: Network) -> Player:
        ...

    @abstractmethod
    def self_play(self, player: Player, seed: int) -> list[bytes]:
        """One game's samples."""

    @abstractmethod
    def samples_in(self, data: bytes) -> Samples:
        """Takes samples of one size, end to end."""

    @abstractmethod
    def losses(self, network: Network,
               samples: Samples) -> tuple[Tensor, dict[str, Tensor]]:
        """What training lessens, and its parts by name."""

    @abstractmethod
    def measure(self, player: Player, threads: Executor) -> tuple[Row, int]:
        """Its score against each of some rivals, and its Elo."""

    @abstractmethod
    def replaces(self, latest: Player, best: Player,
                 threads: Executor) -> bool:
        ...
