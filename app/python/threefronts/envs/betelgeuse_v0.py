"""Betelgeuse: `env()` for PettingZoo, and `single()` for Gymnasium."""
from threefronts.envs._factory import Factory

_factory = Factory("betelgeuse")
env = raw_env = _factory.env
single = _factory.single
vector = _factory.vector
parallel_env = _factory.parallel_env
