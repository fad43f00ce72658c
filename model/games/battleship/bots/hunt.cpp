#include "model/games/battleship/bots/hunt.h"

#include "model/games/battleship/bots/opening_book.h"
#include "model/games/battleship/bots/planner.h"
#include "model/games/battleship/bots/posterior.h"

#include <cmath>

namespace tf::battleship {
namespace {
double T(const char *n, double d)
{
    const char *v = getenv(n);
    return v ? atof(v) : d;
}
const double tOpen = T("OPEN", 0.8);
const double tNoise = T("NOISE", 0.15), tPlanNoise = T("PNOISE", 0.2), tPow = T("POW", -1.5),
             tLat = T("LAT", 1.2), tLat2 = T("LAT2", 1.1), tPlan = T("PLAN", 1),
             tTrail = T("TNOISE", 0.15);

/// Every `period`th diagonal. No ship that long can lie between them, so only they need searching.
struct Lattice
{
    int period = 1;
    int slope = 1;
    int offset = 0;

    bool contains(Cell cell) const { return (cell.x() + slope * cell.y()) % period == offset; }
};

/// The lattice for the shortest ship that has the fewest cells left to search.
Lattice latticeToSearch(const Knowledge &known, Random &random)
{

    const Knowledge::Squadron &shortest = known.squadrons.back();
    const int period = shortest.length;
    CellSet needed;
    for (const Ship &ship : shortest.untouched)
        needed.add(ship.rect());
    std::vector<Cell> cells = cellsOf(known.rules);
    std::erase_if(cells, [&](Cell cell) { return !needed.contains(cell); });

    std::vector<Lattice> lattices;
    for (int offset = 0; offset < period; ++offset)
        lattices.insert(lattices.end(), {{period, 1, offset}, {period, period - 1, offset}});
    random.shuffle(lattices);
    return std::ranges::min(lattices, {}, [&](const Lattice &lattice) {
        return std::ranges::count_if(cells, [&](Cell cell) { return lattice.contains(cell); });
    });
}

/// For each cell, the share of the ships' places through it that the hits and the misses beside
/// them have left. A rival can lay ships so that they leave a pocket, which the odds would search
/// last.
CellMap opennessOf(const Knowledge &known, double lengthPower)
{
    CellSet closed;
    CellSet besideHits;
    for (const Shot &shot : known.shots) {
        if (shot.answer != Answer::Miss) {
            closed.addBerth({shot.cell}, known.rules.touching);
            besideHits.addBerth({shot.cell}, Touching::Corners);
        } else if (besideHits.contains(shot.cell)) {
            closed.add(shot.cell);
        }
    }
    CellMap all;
    CellMap open;
    for (const Knowledge::Squadron &squadron : known.squadrons) {
        const double weight = squadron.afloat * std::pow(squadron.length, lengthPower);
        for (const Ship &ship : placementsOf(squadron.length, known.rules)) {
            all.add(ship, weight);
            if (!closed.intersects(ship))
                open.add(ship, weight);
        }
    }
    for (const Cell cell : cellsOf(known.rules))
        open[cell] = open[cell] > 0 ? open[cell] / all[cell] : 1;
    return open;
}

/// From 1 - reach to 1 + reach.
double jitter(double reach, Random &random)
{
    return reach == 0 ? 1 : 1 + reach * (2 * random.fraction() - 1);
}

/// Plans to the end, where the fleets can be listed. The planner knows only hits and misses, so
/// it is not used while word of a sinking would still tell it something.
std::optional<Cell> plannedShot(const Knowledge &known, const Posterior &posterior, double wariness,
                                const Thinking &thinking, Random &random, Budget &budget)
{
    const bool isLastShip =
        known.rules.ships.size() - std::ranges::count(known.shots, Answer::Sunk, &Shot::answer)
        == 1;
    if (tPlan == 0)
        return {};
    if (known.rules.announceSunk && !isLastShip)
        return std::nullopt;
    constexpr qint64 nodesPerMs = 100'000;
    constexpr qint64 nodesPerFleet = 60;
    auto fleets = posterior.fleets(
        std::clamp<qint64>(thinking.expectedNodes(nodesPerMs) / nodesPerFleet, 200, 7000));
    if (!fleets)
        return std::nullopt;
    for (Fleet &fleet : fleets->list)
        fleet.weight *= jitter(tPlanNoise * wariness, random);
    // For one ship, many cells are about as likely, and it is the pattern that matters.
    const Planner::Reach reach = isLastShip ? Planner::Reach{.breadth = 20, .level = 1}
                                            : Planner::Reach{.breadth = 6, .level = 3};
    return fleets->cells[Planner(budget, reach).choose(fleets->list)];
}

} // namespace

Cell aimByDensity(const Knowledge &known, const Prior &prior, Random &random)
{
    constexpr double worthOfHit = 30;
    CellMap density;
    for (const Knowledge::Squadron &squadron : known.squadrons) {
        const auto weightOf = [&](const Ship &ship) {
            return squadron.afloat * prior.weightAmong(ship, known.wrecks);
        };
        for (const Ship &ship : squadron.untouched)
            density.add(ship, weightOf(ship));
        for (const Ship &ship : squadron.struck)
            density.add(ship, weightOf(ship) * std::pow(worthOfHit, known.hitsOn(ship)));
    }
    return bestCandidate(known, random, [&](Cell cell) { return density[cell]; });
}

Cell aimByPosterior(const Knowledge &known, const Belief &belief, const Thinking &thinking,
                    Random &random, Budget &budget)
{
    if (const auto cell =
            belief.prior.isEven() ? bookShot(known.rules, known.shots, random) : std::nullopt)
        return *cell;
    const Posterior posterior(known, budget, belief.prior);
    if (const auto cell = plannedShot(known, posterior, belief.wariness, thinking, random, budget))
        return *cell;

    // Short ships take longest to find; but where ships keep apart, a long one rules out more
    // water.
    const bool isHunting = !posterior.isOnATrail();
    const bool keepApart = belief.prior.contact.under(known.rules.touching).side <= rareContact;
    const double lengthPower = keepApart ? 0.5 : tPow;
    auto estimate = posterior.estimate(isHunting ? lengthPower : 0);
    if (!estimate)
        return aimByDensity(known, belief.prior, random);

    for (const Cell cell : cellsOf(known.rules))
        estimate->ships[cell] *= jitter((isHunting ? tNoise : tTrail) * belief.wariness, random);
    if (isHunting && belief.wariness > 0) {
        const CellMap openness = opennessOf(known, lengthPower);
        for (const Cell cell : cellsOf(known.rules))
            estimate->ships[cell] /= std::pow(openness[cell], tOpen * belief.wariness);
    }
    const Lattice lattice = latticeToSearch(known, random);
    const double latticeBonus = isHunting ? tLat : tLat2;
    return bestCandidate(known, random, [&](Cell cell) {
        // A miss beside a ship is wasted: finding that ship would have ruled the cell out.
        return estimate->ships[cell] * (lattice.contains(cell) ? latticeBonus : 1)
               / (1 + estimate->margins[cell]);
    });
}

} // namespace tf::battleship
