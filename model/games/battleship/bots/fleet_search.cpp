#include "model/games/battleship/bots/fleet_search.h"

#include "model/base/portable_math.h"
#include "model/games/battleship/bots/explanations.h"
#include "model/games/battleship/rules/shuffle.h"

#include <span>

namespace tf::battleship {

namespace {

/// With the wrecks, and in the order of the rules.
Layout wholeFleet(const Knowledge &known, Layout ships)
{
    ships.insert(ships.end(), known.wrecks.begin(), known.wrecks.end());
    Layout layout;
    for (const int length : known.rules.ships) {
        const auto ship = std::ranges::find(ships, length, &Ship::length);
        layout.push_back(*ship);
        ships.erase(ship);
    }
    return layout;
}

/// Backtracks: covers the hit that has the fewest ways left, and then places the untouched ships.
class FleetFinder
{
public:
    FleetFinder(const Knowledge &known, int steps, Random &random)
        : m_known(known), m_squadrons(known.squadrons), m_steps(steps)
    {
        for (Knowledge::Squadron &squadron : m_squadrons) {
            random.shuffle(squadron.struck);
            random.shuffle(squadron.untouched);
        }
    }

    FleetSearch run()
    {
        if (coverHits({}))
            return {wholeFleet(m_known, m_placed)};
        return {.gaveUp = m_steps <= 0};
    }

private:
    struct Way
    {
        Knowledge::Squadron *squadron;
        const Ship *ship;
    };

    bool coverHits(const CellSet &berths)
    {
        const auto ways = waysToCoverAHit(berths);
        if (!ways)
            return placeUntouched(0, 0, berths);
        return std::ranges::any_of(*ways, [&](const Way &way) {
            return tryWith(*way.squadron, *way.ship, berths,
                           [this](const CellSet &more) { return coverHits(more); });
        });
    }

    /// Nothing once every hit is covered.
    std::optional<std::vector<Way>> waysToCoverAHit(const CellSet &berths)
    {
        std::optional<std::vector<Way>> fewest;
        for (const Cell hit : m_known.looseHits) {
            // No allowed ship has a hit beside it, so a hit in a berth is on the ship itself.
            if (berths.contains(hit))
                continue;
            std::vector<Way> ways;
            for (Knowledge::Squadron &squadron : m_squadrons) {
                m_steps -= int(squadron.struck.size());
                for (const Ship &ship : squadron.struck) {
                    if (squadron.count > 0 && ship.rect().contains(hit) && !berths.intersects(ship))
                        ways.push_back({&squadron, &ship});
                }
            }
            if (!fewest || ways.size() < fewest->size())
                fewest = std::move(ways);
        }
        return fewest;
    }

    /// Ships of one length are alike, so they take their places in order.
    bool placeUntouched(std::size_t kind, std::size_t firstPlace, const CellSet &berths)
    {
        if (kind == m_squadrons.size())
            return true;
        Knowledge::Squadron &squadron = m_squadrons[kind];
        if (squadron.count == 0)
            return placeUntouched(kind + 1, 0, berths);
        if (!hasRoomFrom(kind + 1, berths))
            return false;
        for (std::size_t place = firstPlace; place < squadron.untouched.size() && --m_steps > 0;
             ++place) {
            const Ship &ship = squadron.untouched[place];
            if (!berths.intersects(ship)
                && tryWith(squadron, ship, berths, [&](const CellSet &more) {
                       return placeUntouched(kind, place + 1, more);
                   }))
                return true;
        }
        return false;
    }

    bool hasRoomFrom(std::size_t kind, const CellSet &berths)
    {
        for (const Knowledge::Squadron &squadron : std::span(m_squadrons).subspan(kind)) {
            int needed = squadron.count;
            for (auto ship = squadron.untouched.begin();
                 needed > 0 && ship != squadron.untouched.end(); ++ship, --m_steps)
                needed -= berths.intersects(*ship) ? 0 : 1;
            if (needed > 0)
                return false;
        }
        return true;
    }

    template <class Rest>
    bool tryWith(Knowledge::Squadron &squadron, const Ship &ship, CellSet berths, Rest placeTheRest)
    {
        berths.addBerth(ship, m_known.rules.touching);
        m_placed.push_back(ship);
        --squadron.count;
        if (m_steps > 0 && placeTheRest(berths))
            return true;
        ++squadron.count;
        m_placed.pop_back();
        return false;
    }

    const Knowledge &m_known;
    std::vector<Knowledge::Squadron> m_squadrons; ///< Their counts are of the ships yet to place.
    Layout m_placed;
    int m_steps;
};

/// Throws the untouched ships in anywhere, and gives up at any clash: only that is even.
std::optional<Layout> throwIn(const Knowledge &known, const Explanation &explanation,
                              Random &random)
{
    Layout ships;
    CellSet berths = explanation.berths;
    for (std::size_t kind = 0; kind < known.squadrons.size(); ++kind) {
        for (int left = explanation.unused[kind]; left > 0; --left) {
            const Ship ship = random.pick(known.squadrons[kind].untouched);
            if (berths.intersects(ship))
                return std::nullopt;
            berths.addBerth(ship, known.rules.touching);
            ships.push_back(ship);
        }
    }
    for (const Ship *ship : explanation.ships)
        ships.push_back(*ship);
    return wholeFleet(known, ships);
}

/// The running total of the throws that each explanation allows.
std::vector<double> throwsUpTo(const Knowledge &known, const std::vector<Explanation> &explanations)
{
    std::vector<double> totals;
    for (const Explanation &explanation : explanations) {
        double throws = explanation.orderings;
        for (std::size_t kind = 0; kind < known.squadrons.size(); ++kind)
            throws *=
                portable::pow(known.squadrons[kind].untouched.size(), explanation.unused[kind]);
        totals.push_back(throws + (totals.empty() ? 0 : totals.back()));
    }
    return totals;
}

} // namespace

FleetSearch findFleet(const Knowledge &known, Random &random)
{
    // A bad first choice can cost a search all its steps, so it begins afresh with ever more.
    constexpr int mostSteps = 10'000'000;
    FleetSearch search{.gaveUp = true};
    for (int steps = 20'000; search.gaveUp && steps <= mostSteps; steps += steps / 2)
        search = FleetFinder(known, steps, random).run();
    return search;
}

FleetSearch drawFleet(const Knowledge &known, Random &random)
{
    if (known.shots.isEmpty())
        return {shuffledFleet(known.rules, random)};

    constexpr int mostThrows = 15'000;
    Budget budget({.nodes = 2'000'000});
    const std::vector<Explanation> explanations = explainHits(known, budget).list;
    const std::vector<double> totals = throwsUpTo(known, explanations);
    for (int attempt = 0; attempt < mostThrows && !totals.empty() && totals.back() > 0; ++attempt) {
        const auto chosen = std::ranges::upper_bound(totals, random.fraction() * totals.back());
        if (auto layout = throwIn(known, explanations.at(chosen - totals.begin()), random))
            return {std::move(layout)};
    }
    return findFleet(known, random);
}

qsizetype firstImpossibleShot(const Rules &rules, const QList<Shot> &shots)
{
    const auto canFollow = [&](const Shot &shot) {
        Random random(0);
        return !findFleet(Knowledge(rules, shots.first(&shot - shots.data() + 1)), random)
                    .isImpossible();
    };
    return std::min<qsizetype>(std::ranges::partition_point(shots, canFollow) - shots.begin(),
                               shots.size() - 1);
}

} // namespace tf::battleship
