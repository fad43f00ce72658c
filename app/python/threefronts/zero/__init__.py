"""Trains the self-taught agent. It needs the `zero` extra."""
