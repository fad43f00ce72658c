#include "model/games/battleship/rules/sea.h"

#include <algorithm>

namespace tf::battleship {

Shot Sea::receive(Cell cell, const Rules &rules)
{
    shotCells.add(cell);
    Shot shot{cell};
    for (const Ship &ship : ships) {
        if (!ship.rect().contains(cell))
            continue;
        const bool isAnnounced = rules.announceSunk && damageOf(ship) == ship.length;
        shot = isAnnounced ? Shot{cell, Answer::Sunk, ship.length} : Shot{cell, Answer::Hit};
    }
    shots << shot;
    return shot;
}

int Sea::hits() const
{
    return int(shots.size() - std::ranges::count(shots, Answer::Miss, &Shot::answer));
}

int Sea::damageOf(const Ship &ship) const
{
    int damage = 0;
    for (int index = 0; index < ship.length; ++index)
        damage += shotCells.contains(ship.cell(index)) ? 1 : 0;
    return damage;
}

int Sea::shipsAfloat() const
{
    return int(std::ranges::count_if(
        ships, [this](const Ship &ship) { return damageOf(ship) < ship.length; }));
}

} // namespace tf::battleship
