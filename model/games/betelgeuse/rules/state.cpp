#include "model/games/betelgeuse/rules/state.h"

#include "model/core/text.h"
#include "model/games/betelgeuse/rules/star_map.h"

#include <algorithm>

namespace tf::betelgeuse {

State State::initial(const RuleSet &set, Seed seed)
{
    const Rules rules = Rules::from(set);
    State state{rules, Dice(seed)};
    state.sky.stars = createStars(rules, state.dice);
    std::fill_n(state.isIn.begin(), rules.players, true);
    state.rallies.assign(rules.stars, noStar);
    state.sightings.resize(rules.fog ? std::size_t(rules.players) * rules.stars : 0);
    return state;
}

std::optional<Outcome> State::outcome() const
{
    const auto seatsIn = std::ranges::count(isIn, true);
    if (seatsIn == 0)
        return Outcome{seatsMarked(wasIn), Tr::tr("The last fleets fell in the same turn.")};
    if (seatsIn == 1)
        return Outcome{seatsMarked(isIn), Tr::tr("No other player is left.")};
    if (!hasReachedLimit)
        return std::nullopt;
    const auto standings = sky.standings();
    const QList<int> leaders = leadersOf(standings, isIn);
    const Standing &best = standings[leaders.first()];
    return Outcome{leaders, Tr::tr("Turn %1 was the last. The best score: production %2, ships %3.")
                                .arg(sky.turn - 1)
                                .arg(best.production)
                                .arg(best.ships)};
}

} // namespace tf::betelgeuse
