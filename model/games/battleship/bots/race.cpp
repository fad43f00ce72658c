#include "model/games/battleship/bots/race.h"

#include "model/base/portable_math.h"
#include "model/games/battleship/bots/knowledge.h"

#include <cmath>
#include <numbers>

namespace tf::battleship {
namespace {

/// The turns that a seat still needs, and their standard deviation.
struct TurnsNeeded
{
    double turns = 0;
    double spread = 0;
    bool isDone = false;
};

TurnsNeeded turnsNeededBy(const View &view, int seat)
{
    const Rules &rules = view.rules;
    const Sea &sea = view.seas[1 - seat];
    const int hitsLeft = rules.shipCells() - sea.hits();
    if (hitsLeft == 0)
        return {.isDone = true};

    const Knowledge known(rules, sea.shots);
    int shortest = longestSide;
    double unfound = 0;
    for (const Knowledge::Squadron &squadron : known.squadrons) {
        unfound += squadron.afloat;
        shortest = squadron.afloat > 0 ? std::min(shortest, squadron.length) : shortest;
    }
    if (!rules.announceSunk)
        unfound = std::floor(unfound * hitsLeft / rules.shipCells() + 0.5);
    else if (!known.looseHits.empty())
        --unfound;

    // The last of n ships turns up n/(n+1) of the way through a search that need try only one cell
    // in each length of the shortest; good play saves about a third of that.
    const double water = double(known.candidates().size()) - hitsLeft;
    const double misses = std::min(water, 0.8 + 0.7 * water / shortest * unfound / (unfound + 1));
    const auto ownLosses = std::ranges::count(view.seas[seat].shots, Answer::Sunk, &Shot::answer);
    const double shotsPerTurn =
        rules.shots == Shots::Salvo ? std::max(1.0, double(rules.ships.size() - ownLosses)) : 1;
    const double shots = misses + (rules.shots == Shots::AgainOnHit ? 0 : hitsLeft);
    return {shots / shotsPerTurn,
            (0.1 + std::min(0.6 * misses, 1.7 * std::sqrt(misses))) / shotsPerTurn};
}

} // namespace

double winningChance(const View &view, int seat)
{
    if (view.isPlacing())
        return 0.5;
    const TurnsNeeded own = turnsNeededBy(view, seat);
    const TurnsNeeded other = turnsNeededBy(view, 1 - seat);
    if (own.isDone || other.isDone)
        return own.isDone ? 1 : 0;
    const double lead = other.turns - own.turns + (view.toMove == seat ? 0.5 : -0.5);
    // The last digit depends on the system, but no choice depends on this.
    return std::erfc(-lead / portable::hypot(own.spread, other.spread) / std::numbers::sqrt2) / 2;
}

} // namespace tf::battleship
