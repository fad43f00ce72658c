#!/usr/bin/env python3
"""A bot for any of the games, which plays whatever is legal."""
import threefronts

threefronts.serve(lambda game: game.random_action())
