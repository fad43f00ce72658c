"""EvoPawness, Battleship and Betelgeuse, for game AI."""
from threefronts._core import Episode, Game
from threefronts._serve import serve

__all__ = ["Episode", "Game", "serve"]
