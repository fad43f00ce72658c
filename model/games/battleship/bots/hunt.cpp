#include "model/games/battleship/bots/hunt.h"

#include "model/base/portable_math.h"
#include "model/games/battleship/bots/opening_book.h"
#include "model/games/battleship/bots/planner.h"
#include "model/games/battleship/bots/posterior.h"

namespace tf::battleship {
namespace {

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

/// The hits, with the water that finding them has shown or ruled out.
CellSet closedByHits(const Knowledge &known)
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
    return closed;
}

/// A rival can lay ships so that they leave a pocket, which few places cross and which the odds
/// would search last. So each place also weighs for those through its cells that found ships took.
Prior mindingPockets(const Belief &belief, const Knowledge &known)
{
    constexpr double amends = 0.9;
    const CellSet closed = closedByHits(known);
    Prior prior = belief.prior;
    for (const Knowledge::Squadron &squadron : known.squadrons) {
        CellMap all;
        CellMap open;
        for (const Ship &ship : placementsOf(squadron.length, known.rules)) {
            all.add(ship, 1);
            open.add(ship, closed.intersects(ship) ? 0 : 1);
        }
        for (const Ship &ship : squadron.untouched) {
            double openness = 0;
            for (int index = 0; index < ship.length; ++index)
                openness += open[ship.cell(index)] / all[ship.cell(index)] / ship.length;
            if (openness < 1 && !closed.intersects(ship))
                prior.scale(ship, portable::pow(openness, -amends * belief.wariness));
        }
    }
    return prior;
}

/// From 1 - reach to 1 + reach.
double jitter(double reach, Random &random)
{
    return reach == 0 ? 1 : 1 + reach * (2 * random.fraction() - 1);
}

/// Plans to the end, where the fleets can be listed. The planner knows only hits and misses, so
/// it is not used while word of a sinking would still tell it something.
std::optional<Cell> plannedShot(const Knowledge &known, const Posterior &posterior,
                                const Thinking &thinking, Budget &budget)
{
    const bool isLastShip =
        known.rules.ships.size() - std::ranges::count(known.shots, Answer::Sunk, &Shot::answer)
        == 1;
    if (known.rules.announceSunk && !isLastShip)
        return std::nullopt;
    constexpr qint64 nodesPerMs = 100'000;
    constexpr qint64 nodesPerFleet = 60;
    const auto fleets = posterior.fleets(
        std::clamp<qint64>(thinking.expectedNodes(nodesPerMs) / nodesPerFleet, 200, 7000));
    if (!fleets)
        return std::nullopt;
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
            density.add(ship, weightOf(ship) * portable::pow(worthOfHit, known.hitsOn(ship)));
    }
    return bestCandidate(known, random, [&](Cell cell) { return density[cell]; });
}

Cell aimByPosterior(const Knowledge &known, const Belief &belief, const Thinking &thinking,
                    Random &random, Budget &budget)
{
    if (const auto cell =
            belief.prior.isEven() ? bookShot(known.rules, known.shots, random) : std::nullopt)
        return *cell;
    const Posterior posterior(known, budget,
                              belief.wariness > 0 ? mindingPockets(belief, known) : belief.prior);
    // A plan gives up on the unlikeliest fleets, which are the ones that a student of it would use.
    if (const auto cell =
            belief.wariness < 0.5 ? plannedShot(known, posterior, thinking, budget) : std::nullopt)
        return *cell;

    // Short ships take longest to find; but where ships keep apart, a long one rules out more
    // water.
    const bool isHunting = !posterior.isOnATrail();
    const bool keepApart = belief.prior.contact.under(known.rules.touching).side <= rareContact;
    const double lengthPower = keepApart ? 0.5 : -1.5;
    auto estimate = posterior.estimate(isHunting ? lengthPower : 0);
    if (!estimate)
        return aimByDensity(known, belief.prior, random);

    for (const Cell cell : cellsOf(known.rules))
        estimate->ships[cell] *= jitter((isHunting ? 0.15 : 0.1) * belief.wariness, random);
    const Lattice lattice = latticeToSearch(known, random);
    const double latticeBonus = isHunting ? 1.2 : 1.1;
    return bestCandidate(known, random, [&](Cell cell) {
        // A miss beside a ship is wasted: finding that ship would have ruled the cell out.
        return estimate->ships[cell] * (lattice.contains(cell) ? latticeBonus : 1)
               / (1 + estimate->margins[cell]);
    });
}

} // namespace tf::battleship
