"""Battleship: `env()` for PettingZoo, and `single()` for Gymnasium."""
from threefronts.envs._factory import Factory

_factory = Factory("battleship")
env = raw_env = _factory.env
single = _factory.single
vector = _factory.vector
