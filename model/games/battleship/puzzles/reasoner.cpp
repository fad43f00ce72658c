#include "model/games/battleship/puzzles/reasoner.h"

#include <bitset>

namespace tf::battleship {

namespace {

using CellBits = std::bitset<100>;

/// A place where a ship may lie.
struct Mooring
{
    int length = 0;
    CellBits hull;
    CellBits denied; ///< To other ships, with the hull.

    bool clashesWith(const Mooring &other) const { return (denied & other.hull).any(); }
};

/// The places among which one must be taken: to explain a hit, or for a ship of some length.
using Demand = std::vector<const Mooring *>;

class Reasoner
{
public:
    Reasoner(const Rules &rules, const QList<Shot> &shots) : m_rules(rules)
    {
        CellBits water;
        for (const Shot &shot : shots)
            (shot.answer == Answer::Miss ? water : m_certain).set(bitOf(shot.cell));
        for (const Ship &ship : placesOf(rules)) {
            Mooring mooring{ship.length, bitsOf(ship.rect())};
            if ((mooring.hull & water).any())
                continue;
            const QRect hull = ship.rect();
            if (rules.touching == Touching::Never)
                mooring.denied = bitsOf(hull.adjusted(-1, -1, 1, 1));
            else if (rules.touching == Touching::Corners)
                mooring.denied =
                    bitsOf(hull.adjusted(-1, 0, 1, 0)) | bitsOf(hull.adjusted(0, -1, 0, 1));
            else
                mooring.denied = mooring.hull;
            m_moorings.push_back(mooring);
        }
    }

    bool isSolved() const { return int(m_certain.count()) == m_rules.shipCells(); }

    /// Marks common cells, and drops the places that touch them or a ship that is pinned down.
    bool deduce()
    {
        const CellBits before = m_certain;
        std::vector<Mooring> pinned;
        for (const Demand &demand : demands()) {
            CellBits common = ~CellBits();
            for (const Mooring *mooring : demand)
                common &= mooring->hull;
            m_certain |= common;
            if (demand.size() == 1 && std::ranges::count(pinned, common, &Mooring::hull) == 0)
                pinned.push_back(*demand.front());
        }
        const auto isRuledOut = [&](const Mooring &mooring) {
            if (std::ranges::count(pinned, mooring.hull, &Mooring::hull) > 0)
                return false;
            return (mooring.denied & ~mooring.hull & m_certain).any()
                   || std::ranges::count(pinned, mooring.length, &Mooring::length)
                          == m_rules.ships.count(mooring.length)
                   || std::ranges::any_of(
                       pinned, [&](const Mooring &other) { return other.clashesWith(mooring); });
        };
        return std::erase_if(m_moorings, isRuledOut) > 0 || m_certain != before;
    }

    /// Drops each place at which a ship would leave some demand unmet.
    bool suppose()
    {
        const std::vector<Demand> all = demands();
        std::vector<Mooring> kept;
        for (const Mooring &supposed : m_moorings) {
            const bool isOnlyOne = m_rules.ships.count(supposed.length) == 1;
            const auto fits = [&](const Mooring *other) {
                return other == &supposed
                       || (!supposed.clashesWith(*other)
                           && (!isOnlyOne || other->length != supposed.length));
            };
            if (std::ranges::all_of(
                    all, [&](const Demand &demand) { return std::ranges::any_of(demand, fits); }))
                kept.push_back(supposed);
        }
        return std::exchange(m_moorings, kept).size() > kept.size();
    }

private:
    std::size_t bitOf(Cell cell) const { return std::size_t(cell.y()) * m_rules.width + cell.x(); }

    CellBits bitsOf(const QRect &area) const
    {
        const QRect inside = area & QRect(0, 0, m_rules.width, m_rules.height);
        CellBits bits;
        for (int y = inside.top(); y <= inside.bottom(); ++y) {
            for (int x = inside.left(); x <= inside.right(); ++x)
                bits.set(bitOf({x, y}));
        }
        return bits;
    }

    template <class Test>
    Demand mooringsThat(Test test) const
    {
        Demand demand;
        for (const Mooring &mooring : m_moorings) {
            if (test(mooring))
                demand.push_back(&mooring);
        }
        return demand;
    }

    std::vector<Demand> demands() const
    {
        std::vector<Demand> all;
        for (std::size_t cell = 0; cell < m_certain.size(); ++cell) {
            if (m_certain[cell])
                all.push_back(
                    mooringsThat([cell](const Mooring &each) { return each.hull[cell]; }));
        }
        for (const int length : m_rules.lengths()) {
            const Demand places =
                mooringsThat([length](const Mooring &each) { return each.length == length; });
            all.push_back(places);
            if (m_rules.ships.count(length) < 2)
                continue;
            // Wherever one of two such ships lies, the other lies elsewhere.
            for (const Mooring *first : places) {
                if ((first->hull & ~m_certain).none())
                    std::erase(all.emplace_back(places), first);
            }
        }
        return all;
    }

    const Rules &m_rules;
    CellBits m_certain; ///< The hits, and whatever else must hold a ship.
    std::vector<Mooring> m_moorings;
};

} // namespace

std::optional<int> suppositionsToSolve(const Rules &rules, const QList<Shot> &shots, int most)
{
    Reasoner reasoner(rules, shots);
    int suppositions = 0;
    while (!reasoner.isSolved()) {
        if (!reasoner.deduce() && (++suppositions > most || !reasoner.suppose()))
            return std::nullopt;
    }
    return suppositions;
}

} // namespace tf::battleship
