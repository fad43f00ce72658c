"""Betelgeuse's sums: travel times, forecasts and odds."""
import bisect
from typing import NamedTuple

from threefronts import _core
from threefronts._core import Game, capture_chance

__all__ = ["Sky", "Star", "capture_chance", "ships_needed"]


class Star(NamedTuple):
    id: int  # As in an order, from 1.
    owner: int | None  # None for a neutral star.
    ships: int
    production: int
    defence: float


def ships_needed(defenders: int, defence: float, chance: float = 0.9) -> int:
    """The fewest that take a star with at least that chance."""
    if not 0 < chance < 1:
        raise ValueError("chance must be between 0 and 1")
    most = 1
    while capture_chance(most, defenders, defence) < chance:
        most *= 2
    return bisect.bisect_left(
        range(most), chance,
        key=lambda ships: capture_chance(ships, defenders, defence))


class Sky:
    """What the seat to move knows, with estimates where fog hides a figure."""

    def __init__(self, game: Game) -> None:
        self._game = game.copy()
        self._times = _core.travel_times(game)
        self._forecasts: dict[int, list[Star]] = {}
        self.stars = [Star(*each) for each in _core.forecast(game, None)]

    def travel_time(self, source: Star | int, target: Star | int) -> int:
        """A fleet that leaves now lands at the end of turn now + this."""
        return self._times[self._index(source)][self._index(target)]

    def forecast(self, star: Star | int, turns: int) -> Star:
        """The star at the end of turn now + `turns`.

        Nothing more is launched, and each battle goes as on average.
        """
        if turns not in self._forecasts:
            self._forecasts[turns] = [
                Star(*each) for each in _core.forecast(self._game, turns)]
        return self._forecasts[turns][self._index(star)]

    def on_landing(self, source: Star | int, target: Star | int) -> Star:
        """What a fleet that left now would meet."""
        return self.forecast(target, self.travel_time(source, target))

    def _index(self, star: Star | int) -> int:
        number = star.id if isinstance(star, Star) else star
        if not 1 <= number <= len(self.stars):
            raise ValueError(f"there is no star {number}; "
                             f"the stars are 1 to {len(self.stars)}")
        return number - 1
