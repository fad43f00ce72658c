"""PettingZoo and Gymnasium environments. They need the `rl` extra."""
