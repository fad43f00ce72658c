"""Trains any of the networks. It needs the `train` extra."""
