#!/usr/bin/env python3
"""A Betelgeuse bot: each star takes the best bargain that it can afford."""
from threefronts import Game, serve
from threefronts.betelgeuse import Sky, ships_needed


def orders(game: Game) -> list[str]:
    sky, seat = Sky(game), game.to_move
    giant = game.position()["view"].get("giant")
    launches = []
    claimed: set[int] = set()
    for source in (star for star in sky.stars if star.owner == seat):
        soon = [sky.forecast(source, turns) for turns in range(6)]
        spare = min(source.ships, *(
            star.ships if star.owner == seat else 0 for star in soon))
        bargains = []
        for target in sky.stars:
            found = sky.on_landing(source, target)
            if found.owner != seat and target.id not in {source.id, *claimed}:
                ships = ships_needed(found.ships, found.defence, chance=0.85)
                worth = found.production * (4 if target.id == giant else 1)
                cost = ships + 4 * sky.travel_time(source, target)
                bargains.append((worth / cost, ships, target.id))
        for _, ships, goal in sorted(bargains, reverse=True)[:4]:
            if ships <= spare:
                launches.append(f"{source.id} {goal} {ships}")
                claimed.add(goal)
                spare -= ships
    return launches


if __name__ == "__main__":
    serve(orders)
