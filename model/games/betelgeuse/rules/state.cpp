#include "model/games/betelgeuse/rules/state.h"

#include "model/base/text.h"
#include "model/games/betelgeuse/rules/star_map.h"

#include <algorithm>

namespace tf::betelgeuse {

State State::initial(const RuleSet &set, Seed seed)
{
    const Rules rules = Rules::from(set);
    State state{rules, Dice(seed)};
    state.sky.stars = createStars(rules, state.dice);
    std::fill_n(state.isIn.begin(), rules.players, true);
    state.rallies.resize(rules.stars);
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
    if (rules.hold > 0 && std::ranges::max(sky.points) >= rules.hold) {
        const int holder = int(std::ranges::max_element(sky.points) - sky.points.begin());
        return Outcome{{holder},
                       Tr::tr("Betelgeuse was held for %n turn(s).", nullptr, rules.hold)};
    }
    if (!hasReachedLimit)
        return std::nullopt;
    const auto standings = sky.standings();
    const QList<int> leaders = leadersOf(standings, isIn);
    const Standing &best = standings[leaders.first()];
    QString score = Tr::tr("production %1, ships %2").arg(best.production).arg(best.ships);
    if (rules.hold > 0)
        score = Tr::tr("points %1, %2").arg(best.points).arg(score);
    return Outcome{leaders,
                   Tr::tr("Turn %1 was the last. The best score: %2.").arg(sky.turn - 1).arg(score),
                   Ending::Limit};
}

} // namespace tf::betelgeuse
