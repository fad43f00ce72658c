#include "model/games/battleship/bots/knowledge.h"

#include <algorithm>

namespace tf::battleship {
namespace {

/// Judges single placements against the answers.
class PlacementFilter
{
public:
    explicit PlacementFilter(const Knowledge &known) : m_known(known)
    {
        for (int number = 0; number < known.shots.size(); ++number) {
            const Shot &shot = known.shots[number];
            m_order[shot.cell] = number;
            if (shot.answer == Answer::Miss)
                m_closed.add(shot.cell);
            else
                m_nearHits.addBerth({shot.cell}, known.rules.touching);
            if (shot.answer == Answer::Sunk)
                m_sinkings.add(shot.cell);
        }
    }

    void noteWreck(const Ship &wreck) { m_closed.addBerth(wreck, m_known.rules.touching); }
    bool isClosed(Cell cell) const { return m_closed.contains(cell); }

    bool allows(const Ship &ship) const
    {
        if (m_closed.intersects(ship))
            return false;
        return !m_nearHits.intersects(ship) || (!touchesAnotherShip(ship) && matchesSinkings(ship));
    }

    /// Where the ship lay that this shot sank, if only one place is possible.
    std::optional<Ship> wreckOf(const Shot &sinking) const
    {
        std::vector<Ship> places;
        for (int offset = 0; offset < sinking.length; ++offset) {
            places.push_back({sinking.cell - Cell(offset, 0), sinking.length, false});
            if (sinking.length > 1)
                places.push_back({sinking.cell - Cell(0, offset), sinking.length, true});
        }
        std::erase_if(places, [&](const Ship &ship) {
            return !ship.isInside(m_known.rules) || !allows(ship);
        });
        return places.size() == 1 ? std::optional(places.front()) : std::nullopt;
    }

private:
    bool touchesAnotherShip(const Ship &ship) const
    {
        const Touching touching = m_known.rules.touching;
        if (touching == Touching::Allowed)
            return false;
        const Cell aside = ship.isVertical ? Cell(1, 0) : Cell(0, 1);
        const int overhang = touching == Touching::Never ? 1 : 0;
        const auto flank = [&](Cell offset) {
            return Ship{ship.cell(-overhang) + offset, ship.length + 2 * overhang, ship.isVertical};
        };
        const CellSet &hit = m_known.hit;
        return hit.contains(ship.cell(-1)) || hit.contains(ship.cell(ship.length))
               || hit.intersects(flank(aside)) || hit.intersects(flank(-aside));
    }

    /// With sinkings announced, a ship's last hit says "sunk", and no other does.
    bool matchesSinkings(const Ship &ship) const
    {
        if (!m_known.rules.announceSunk || m_known.hitsOn(ship) < ship.length)
            return !m_sinkings.intersects(ship);
        int last = 0;
        int sinkings = 0;
        for (int index = 0; index < ship.length; ++index) {
            last = std::max(last, int(m_order[ship.cell(index)]));
            sinkings += m_sinkings.contains(ship.cell(index)) ? 1 : 0;
        }
        return sinkings == 1 && m_known.shots[last].length == ship.length;
    }

    const Knowledge &m_known;
    CellSet m_closed;
    CellSet m_nearHits;
    CellSet m_sinkings;
    CellMap m_order;
};

Layout pinDownWrecks(const QList<Shot> &shots, PlacementFilter &filter)
{
    Layout wrecks;
    // One wreck may leave only one place for another.
    for (bool isNews = true; std::exchange(isNews, false);) {
        for (const Shot &shot : shots) {
            if (shot.answer != Answer::Sunk || filter.isClosed(shot.cell))
                continue;
            if (const auto wreck = filter.wreckOf(shot)) {
                wrecks.push_back(*wreck);
                filter.noteWreck(*wreck);
                isNews = true;
            }
        }
    }
    return wrecks;
}

} // namespace

Knowledge::Knowledge(Rules gameRules, QList<Shot> shotsSoFar)
    : rules(std::move(gameRules)), shots(std::move(shotsSoFar))
{
    for (const Shot &each : std::as_const(shots)) {
        shot.add(each.cell);
        if (each.answer != Answer::Miss)
            hit.add(each.cell);
    }
    PlacementFilter filter(*this);
    wrecks = pinDownWrecks(shots, filter);
    for (const Shot &each : std::as_const(shots)) {
        if (!filter.isClosed(each.cell))
            looseHits.push_back(each.cell);
    }

    for (int length = longestSide; length >= 1; --length) {
        const int total = int(rules.ships.count(length));
        if (total == 0)
            continue;
        Squadron squadron{
            length, total - int(std::ranges::count(wrecks, length, &Ship::length)),
            total - int(std::ranges::count(std::as_const(shots), length, &Shot::length))};
        if (squadron.count == 0)
            continue;
        squadron.untouched = placementsOf(length, rules);
        std::erase_if(squadron.untouched, [&](const Ship &ship) {
            const bool isAllowed =
                filter.allows(ship) && (squadron.afloat > 0 || hitsOn(ship) == length);
            if (isAllowed && hit.intersects(ship))
                squadron.struck.push_back(ship);
            return !isAllowed || hit.intersects(ship);
        });
        squadrons.push_back(std::move(squadron));
    }
}

int Knowledge::hitsOn(const Ship &ship) const
{
    int count = 0;
    for (int index = 0; index < ship.length; ++index)
        count += hit.contains(ship.cell(index)) ? 1 : 0;
    return count;
}

std::vector<Cell> Knowledge::candidates() const
{
    CellSet possible;
    for (const Squadron &squadron : squadrons) {
        for (const auto *places : {&squadron.untouched, &squadron.struck}) {
            for (const Ship &ship : *places)
                possible.add(ship.rect());
        }
    }
    std::vector<Cell> cells = cellsOf(rules);
    std::erase_if(cells,
                  [&](Cell cell) { return shot.contains(cell) || !possible.contains(cell); });
    return cells;
}

bool Knowledge::leavesRoomForTheFleet() const
{
    const auto hits = shots.size() - std::ranges::count(shots, Answer::Miss, &Shot::answer);
    return hits + std::ssize(candidates()) >= rules.shipCells();
}

} // namespace tf::battleship
