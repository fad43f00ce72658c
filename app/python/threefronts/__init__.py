"""EvoPawness, Battleship and Betelgeuse, for game AI."""
from threefronts import _pictures
from threefronts._batch import Batch
from threefronts._copying import make_copyable
from threefronts._core import Episode, Game
from threefronts._players import policy_player
from threefronts._serve import serve, serve_policy

__all__ = ["Batch", "Episode", "Game", "policy_player", "serve",
           "serve_policy"]

make_copyable(Episode)
make_copyable(Game)
setattr(Game, "copy", getattr(Game, "__copy__"))
setattr(Game, "pixels", _pictures.pixels)
setattr(Game, "svg", _pictures.svg)
setattr(Game, "_repr_svg_", _pictures.svg)
