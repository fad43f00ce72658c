#include "model/items/battleship/rows.h"

#include "model/base/text.h"
#include "model/games/battleship/rules/notation.h"

#include <bit>

namespace tf::battleship {

QString Water::text() const
{
    const std::array answers{Tr::tr("miss"), Tr::tr("hit"), Tr::tr("sunk")};
    const QString unshot = isRuledOut ? Tr::tr("cannot hold a ship") : Tr::tr("not shot");
    return cellName(cell) + ": " + (answer ? answers.at(std::size_t(*answer)) : unshot);
}

QString ShipRow::text() const
{
    const QString ship = place ? (place->isVertical ? Tr::tr("Ship of length %1, down from %2")
                                                    : Tr::tr("Ship of length %1, across from %2"))
                                     .arg(length)
                                     .arg(cellName(place->at))
                               : Tr::tr("Ship of length %1").arg(length);
    if (isMisplaced)
        return Tr::tr("%1: may not lie here").arg(ship);
    if (!isAfloat)
        return Tr::tr("%1: fate unknown, as sinkings are not announced").arg(ship);
    if (!*isAfloat)
        return Tr::tr("%1: sunk").arg(ship);
    if (damage.value_or(0) == 0)
        return Tr::tr("%1: afloat").arg(ship);
    return Tr::tr("%1: afloat, hit in %2 of %n cell(s)", nullptr, length)
        .arg(ship)
        .arg(std::popcount(*damage));
}

QString PlayerRow::text() const
{
    if (shots == 0)
        return Tr::tr("No shots fired");
    return Tr::tr("Fired %1 · hit with %2 · accuracy %3%")
        .arg(shots)
        .arg(hits)
        .arg(qRound(100.0 * hits / shots));
}

} // namespace tf::battleship
