#include "model/games/battleship/bots/bots.h"

#include "model/games/battleship/bots/opening_book.h"
#include "model/games/battleship/bots/planner.h"
#include "model/games/battleship/bots/posterior.h"
#include "model/games/battleship/rules/shuffle.h"

#include <algorithm>
#include <cmath>

namespace tf::battleship {
namespace {

/// The candidate that scores highest; among equals, any.
template <class Score>
Cell bestCandidate(const Knowledge &known, Random &random, Score score)
{
    std::vector<Cell> cells = known.candidates();
    random.shuffle(cells);
    return std::ranges::max(cells, {}, score);
}

Cell aimAnywhere(const Knowledge &known, Random &random)
{
    std::vector<Cell> cells = cellsOf(known.rules);
    std::erase_if(cells, [&](Cell cell) { return known.shot.contains(cell); });
    return random.pick(cells);
}

/// Extends a line of hits, or else tries beside a hit, or else tries anywhere. It thinks only of
/// the hits among its last so many shots.
Cell aimLikeAPerson(const Knowledge &known, qsizetype memory, Random &random)
{
    CellSet recent;
    for (const Shot &shot : known.shots.last(std::min(memory, known.shots.size())))
        recent.add(shot.cell);
    CellSet loose;
    for (const Cell cell : known.looseHits) {
        if (recent.contains(cell))
            loose.add(cell);
    }
    return bestCandidate(known, random, [&](Cell cell) {
        int lead = 0;
        for (const Cell step : {Cell(1, 0), Cell(-1, 0), Cell(0, 1), Cell(0, -1)}) {
            if (loose.contains(cell + step))
                lead = std::max(lead, loose.contains(cell + 2 * step) ? 2 : 1);
        }
        return lead;
    });
}

/// Counts the ways in which each ship could cover each cell, favouring those through hits.
CellMap densityOf(const Knowledge &known)
{
    constexpr double worthOfHit = 30;
    CellMap density;
    for (const Knowledge::Squadron &squadron : known.squadrons) {
        for (const Ship &ship : squadron.untouched)
            density.add(ship, squadron.afloat);
        for (const Ship &ship : squadron.struck)
            density.add(ship, squadron.afloat * std::pow(worthOfHit, known.hitsOn(ship)));
    }
    return density;
}

Cell aimByDensity(const Knowledge &known, Random &random)
{
    const CellMap density = densityOf(known);
    return bestCandidate(known, random, [&](Cell cell) { return density[cell]; });
}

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
    auto fleets = posterior.fleets(
        std::clamp<qint64>(thinking.expectedNodes(nodesPerMs) / nodesPerFleet, 200, 7000));
    if (!fleets)
        return std::nullopt;
    // For one ship, many cells are about as likely, and it is the pattern that matters.
    const Planner::Reach reach = isLastShip ? Planner::Reach{.breadth = 20, .level = 1}
                                            : Planner::Reach{.breadth = 6, .level = 3};
    return fleets->cells[Planner(budget, reach).choose(fleets->masks)];
}

/// The likeliest cell, with three leanings that the benchmark shows to save shots.
Cell aimMasterfully(const Knowledge &known, const Thinking &thinking, Random &random,
                    Budget &budget)
{
    if (const auto cell = bookShot(known.rules, known.shots, random))
        return *cell;
    const Posterior posterior(known, budget);
    if (const auto cell = plannedShot(known, posterior, thinking, budget))
        return *cell;

    // Short ships take longest to find; but where ships keep apart, a long one rules out more
    // water.
    const bool isHunting = !posterior.isOnATrail();
    const double lengthPower = known.rules.touching == Touching::Allowed ? -1.5 : 0.5;
    const auto estimate = posterior.estimate(isHunting ? lengthPower : 0);
    if (!estimate)
        return aimByDensity(known, random);
    const Lattice lattice = latticeToSearch(known, random);
    const double latticeBonus = isHunting ? 1.2 : 1.1;
    return bestCandidate(known, random, [&](Cell cell) {
        // A miss beside a ship is wasted: finding that ship would have ruled the cell out.
        return estimate->ships[cell] * (lattice.contains(cell) ? latticeBonus : 1)
               / (1 + estimate->margins[cell]);
    });
}

/// How a level between the first and the last shoots.
struct ShotPolicy
{
    qsizetype memory = 0; ///< In shots.
    /// It takes on a better method only once the cells that may hold a ship are down to this share
    /// of the sea.
    double countsFrom = 0;
    double plansFrom = 0;
};

constexpr qsizetype flawless = qsizetype{longestSide} * longestSide;
/// From level 2 on.
constexpr std::array<ShotPolicy, 8> shotPolicies{{{1},
                                                  {3},
                                                  {flawless},
                                                  {flawless, 0.45},
                                                  {flawless, 0.62},
                                                  {flawless, 0.8},
                                                  {flawless, 1},
                                                  {flawless, 1, 0.7}}};

Cell aimAs(const ShotPolicy &policy, const Knowledge &known, const Thinking &thinking,
           Random &random)
{
    const double open = double(known.candidates().size()) / known.rules.area();
    if (open <= policy.plansFrom) {
        const Thinking fixed{.nodes = 400'000, .stop = thinking.stop};
        Budget budget(fixed);
        return aimMasterfully(known, fixed, random, budget);
    }
    return open <= policy.countsFrom ? aimByDensity(known, random)
                                     : aimLikeAPerson(known, policy.memory, random);
}

/// How soon a shooter that follows the density would look where the fleet is.
double exposureOf(const Layout &layout, const CellMap &density)
{
    double exposure = 0;
    for (const Ship &ship : layout) {
        for (int index = 0; index < ship.length; ++index)
            exposure += density[ship.cell(index)] / (ship.length * ship.length);
    }
    return exposure;
}

} // namespace

Decision<Layout> placeFleet(const Rules &rules, const Thinking &thinking)
{
    Budget budget(thinking);
    Random random(thinking.seed);
    Layout best = shuffledFleet(rules, random);
    if (thinking.level != Level::Master)
        return {best};

    // Only a few draws: they even out the centre's lead, where many would give the edge one.
    constexpr int draws = 5;
    const CellMap density = densityOf(Knowledge(rules, {}));
    for (int draw = 1; draw < draws && !thinking.stop.stop_requested() && budget.usedShare() < 0.4;
         ++draw) {
        Layout other = shuffledFleet(rules, random);
        if (exposureOf(other, density) < exposureOf(best, density))
            best = std::move(other);
        budget.spend();
    }
    return {best, 0, budget.nodes()};
}

Decision<Cell> aim(const Rules &rules, const QList<Shot> &shots, const Thinking &thinking)
{
    // Wrapping up a large search takes time too, which the budget cannot interrupt.
    Thinking withMargin = thinking;
    withMargin.time = (thinking.time + std::chrono::milliseconds(1)) / 2;
    Budget budget(withMargin);
    Random random = Random(thinking.seed).branch(shots.size());
    const Knowledge known(rules, shots);
    if (thinking.level == Level::Novice)
        return {aimAnywhere(known, random)};
    if (thinking.level != Level::Master)
        return {aimAs(shotPolicies.at(indexOf(thinking.level) - 1), known, thinking, random)};
    const Cell cell = aimMasterfully(known, thinking, random, budget);
    return {cell, 0, budget.nodes()};
}

} // namespace tf::battleship
