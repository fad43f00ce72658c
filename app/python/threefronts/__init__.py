"""EvoPawness, Battleship and Betelgeuse, for game AI."""
from threefronts._copying import make_copyable
from threefronts._core import Episode, Game
from threefronts._serve import serve

__all__ = ["Episode", "Game", "serve"]

make_copyable(Episode)
make_copyable(Game)
setattr(Game, "copy", getattr(Game, "__copy__"))
