#include "model/games/betelgeuse/bots/situation.h"

#include "model/base/portable_math.h"
#include "model/games/betelgeuse/bots/belief.h"

#include <algorithm>
#include <cmath>

namespace tf::betelgeuse {
namespace {

constexpr double doubtWithoutEvidence = 0.9;

/// A rival is taken to have as many ships for its production as the seat does. That says little
/// just after a battle, so it is drawn towards what a few harvests bring.
double usualGarrison(const Standing &own, const Star &star, const Rules &rules, int turn)
{
    const double harvestsHeld = std::min(2, rules.harvests(1, turn - 1));
    const double ownHarvestsHeld = double(own.ships) / std::max(1, own.production);
    return star.production * (0.6 * ownHarvestsHeld + 0.3 * harvestsHeld);
}

/// A rival soon moves the ships that were seen, so evidence of them fades.
double trustIn(const View &view, int star)
{
    constexpr double turnsToHalve = 3;
    if (!hasEvidenceOf(view, star))
        return 0;
    return portable::pow(2, (view.stars[star].sighting->turn + 1 - view.turn) / turnsToHalve);
}

/// Only its rate of growth is unknown, and only since it was last seen.
double doubtOfNeutral(const View &view, int star, int garrison)
{
    const Rules &rules = view.rules;
    const int lastSeen = view.stars[star].sighting.value_or(Sighting()).turn;
    const double doubtOfYield = (rules.productionMax - rules.productionMin) / 7.0;
    return doubtOfYield * rules.harvests(lastSeen + 1, view.turn - 1) / std::max(1, garrison);
}

/// Around 1, with this standard deviation, and never negative.
double randomFactor(double doubt, Random &random)
{
    const double bell = 2 * (random.fraction() + random.fraction() + random.fraction() - 1.5);
    const double variance = portable::log1p(doubt * doubt);
    return portable::exp(bell * std::sqrt(variance) - variance / 2);
}

} // namespace

Situation Situation::of(const View &view, int seat)
{
    Situation situation{seat, believedSky(view), std::vector<float>(view.stars.size()),
                        view.rallies};
    if (!view.isFogged())
        return situation;
    const Standing own = situation.sky.standings()[seat];
    for (int index = 0; index < view.starCount(); ++index) {
        Star &star = situation.sky.stars[index];
        if (star.owner == neutral) {
            situation.doubts[index] = float(doubtOfNeutral(view, index, star.ships));
        } else if (!view.stars[index].isInSight()) {
            const double trust = trustIn(view, index);
            const double usual = usualGarrison(own, star, view.rules, view.turn);
            star.ships = int(std::lrint(std::lerp(usual, star.ships, trust)));
            situation.doubts[index] = float(doubtWithoutEvidence * (1 - 0.7 * trust));
        }
    }
    return situation;
}

Situation Situation::guessedFor(int rival) const
{
    return {rival, sky, doubts, std::vector<StandingOrder>(rallies.size())};
}

bool Situation::hasShipsToSend() const
{
    return std::ranges::any_of(
        sky.stars, [this](const Star &star) { return star.owner == seat && star.ships > 0; });
}

Orders withdrawLaunches(View &view)
{
    const std::vector<int> fresh = view.freshLaunches();
    Orders orders;
    for (const int index : fresh) {
        const Fleet &fleet = view.fleets[index];
        orders.push_back({fleet.from, fleet.to, fleet.ships});
        *view.stars[fleet.from].ships += fleet.ships;
    }
    view.fleets.resize(view.fleets.size() - fresh.size());
    view.ordersGiven = 0;
    return orders;
}

State sampledState(const View &view, const Situation &situation, Random &random)
{
    const Rules &rules = view.rules;
    State state{.rules = rules,
                .dice = Dice(random.next()),
                .sky = situation.sky,
                .toMove = view.toMove,
                .isIn = view.isIn,
                .rallies = view.rallies};
    state.sightings.resize(rules.fog ? std::size_t(rules.players) * rules.stars : 0);
    for (int index = 0; index < rules.stars && rules.fog; ++index) {
        Star &star = state.sky.stars[index];
        star.ships = int(std::lrint(star.ships * randomFactor(situation.doubts[index], random)));
        state.sightings[view.toMove * rules.stars + index] = view.stars[index].sighting;
    }
    return state;
}

} // namespace tf::betelgeuse
