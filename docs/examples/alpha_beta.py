#!/usr/bin/env python3
"""An EvoPawness bot: alpha-beta on copies, deeper while there is time."""
import math
import time

from threefronts import Game, serve

WIN = 1000


def evaluate(game: Game, seat: int) -> float:
    """Material, and a little for soldiers that are awake and in the fray."""
    value = 0.0
    for piece in game.position()["view"]["pieces"]:
        file, rank = (ord(sign) for sign in piece["square"])
        astray = abs(file - ord("e")) + abs(rank - ord("28"[piece["seat"]]))
        worth = (8 + 2 * piece["hp"] + 3 * piece["atk"] + piece["active"]
                 - 0.2 * astray)
        value += worth if piece["seat"] == seat else -worth
    return value


def search(game: Game, seat: int, depth: int, alpha: float, beta: float,
           deadline: float) -> tuple[float, str]:
    """The value for the seat to move, and the action that gets it."""
    if game.utility:
        return game.utility[seat] * (WIN + depth), ""
    if depth == 0:
        return evaluate(game, seat), ""
    if depth > 1 and time.monotonic() > deadline:
        raise TimeoutError
    best = ""
    for action in sorted(game.actions() or [], key=lambda a: "x" not in a):
        trial = game.copy()
        trial.play(action)
        reply, _ = search(trial, 1 - seat, depth - 1, -beta, -alpha, deadline)
        if -reply > alpha:
            alpha, best = -reply, action
        if alpha >= beta:
            break
    return alpha, best


def choose(game: Game) -> str:
    deadline = time.monotonic() + 0.8 * (game.ms or 100) / 1000
    seat, best = game.to_move or 0, ""
    try:
        for depth in range(1, 20):
            _, best = search(game, seat, depth, -math.inf, math.inf, deadline)
    except TimeoutError:
        pass
    return best


if __name__ == "__main__":
    serve(choose)
