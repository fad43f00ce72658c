"""Betelgeuse with fewer, better choices: a star at a time."""
from threefronts.envs._factory import Factory

_factory = Factory("betelgeuse", version=1)
env = raw_env = _factory.env
single = _factory.single
vector = _factory.vector
parallel_env = _factory.parallel_env
