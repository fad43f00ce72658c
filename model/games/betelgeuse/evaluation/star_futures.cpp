#include "model/games/betelgeuse/evaluation/star_futures.h"

#include "model/games/betelgeuse/rules/odds.h"
#include "model/learning/kernels.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace tf::betelgeuse {
namespace {

constexpr float negligibleChance = 0.001F;
constexpr int noFleet = -1;

/// Close to the normal distribution's share below so many deviations, and much quicker.
float normalCdf(float deviations)
{
    const float stretched = deviations * (0.8F + 0.35F * deviations * deviations);
    return 0.5F + 0.5F * stretched / std::sqrt(1 + stretched * stretched);
}

/// By how many ships an attack should succeed, and the variance of that.
struct Lead
{
    Lead(float attackers, float defenders, float exchange, float doubt)
        : ships(attackers - defenders * exchange + (exchange - 1) / 2),
          variance(0.001F + (attackers + defenders) * exchange * defenders / (defenders + 0.5F)
                   + (doubt * exchange * defenders) * (doubt * exchange * defenders) / 2)
    {}

    float ships;
    float variance;
};

} // namespace

StarFutures::StarFutures(const Rules &rules, const Routes &routes)
    : m_rules(rules), m_routes(routes),
      m_horizon(std::clamp(routes.longestHop() + 4, 8, mostSteps)),
      m_steps((m_horizon + 7) / 8 * 8), m_futures(rules.stars), m_firstFleet(rules.stars)
{}

void StarFutures::compute(const Sky &sky, int seat, std::span<const float> doubts)
{
    m_seat = seat;
    if (m_turn != sky.turn) {
        m_turn = sky.turn;
        m_last = std::clamp(m_rules.turnLimit - sky.turn, 0, m_horizon - 1);
        for (int step = 0; step < m_steps; ++step)
            m_harvests[step] = float(m_rules.harvests(sky.turn, sky.turn + step));
    }
    listFleetsByStar(sky);
    for (int star = 0; star < m_rules.stars; ++star) {
        m_futures[star].doubt = {0, doubts[star], doubts[star]};
        forecast(sky, star);
    }
}

void StarFutures::listFleetsByStar(const Sky &sky)
{
    std::ranges::fill(m_firstFleet, noFleet);
    m_nextFleet.resize(sky.fleets.size());
    for (int index = int(sky.fleets.size()) - 1; index >= 0; --index) {
        if (const Fleet &fleet = sky.fleets[index]; fleet.arrival <= m_rules.turnLimit)
            m_nextFleet[index] = std::exchange(m_firstFleet[fleet.to], index);
    }
}

StarFutures::Side StarFutures::sideOf(int owner) const
{
    if (owner == neutral)
        return Nobody;
    return owner == m_seat ? Own : Rival;
}

void StarFutures::forecast(const Sky &sky, int index)
{
    const Star &star = sky.stars[index];
    const Side holder = sideOf(star.owner);
    Future &future = m_futures[index];
    future.mayHold = {};
    future.inbound = {};
    future.exchange = float(std::max(0.05, expectedLosses(1, star.defence)));
    Moment moment;
    moment.chance[holder] = 1;
    moment.ships[holder] = float(star.ships) + m_harvests[0] * float(star.yield(m_rules));
    growFrom(0, moment, star, future);

    std::uint64_t landings = 0;
    bool isFoughtOver = false;
    for (int fleet = m_firstFleet[index]; fleet != noFleet; fleet = m_nextFleet[fleet]) {
        landings |= std::uint64_t{1} << stepOf(sky.fleets[fleet]);
        isFoughtOver |= sky.fleets[fleet].owner != star.owner;
    }
    for (; landings != 0; landings &= landings - 1)
        landFleetsAt(std::countr_zero(landings), sky, index);
    countLaunchable(star, isFoughtOver, future);
}

void StarFutures::countLaunchable(const Star &star, bool isFoughtOver, Future &future) const
{
    const bool mayYetLaunch =
        sideOf(star.owner) == Rival && (m_rules.hasSecrets() || star.owner > m_seat);
    for (const Side side : {Own, Rival}) {
        const std::span launchable = std::span(future.launchable[side]).last<mostSteps>();
        const std::span surplus = std::span(future.surplus[side]).last<mostSteps>();
        if (!future.mayHold[side])
            continue;
        launchable[0] = side == Rival && mayYetLaunch ? float(star.ships) : 0;
        for (int step = 1; step < m_steps; ++step)
            launchable[step] = future.chance[side][step - 1] * future.ships[side][step - 1];
        std::copy_n(launchable.begin(), m_steps, surplus.begin());
        for (int step = m_steps - 2; step >= 0 && isFoughtOver; --step)
            surplus[step] = std::min(surplus[step], surplus[step + 1]);
    }
}

void StarFutures::landFleetsAt(int step, const Sky &sky, int index)
{
    const Star &star = sky.stars[index];
    Future &future = m_futures[index];
    Moment moment;
    for (const Side side : {Own, Rival, Nobody}) {
        moment.chance[side] = future.chance[side][step];
        moment.ships[side] = future.ships[side][step];
    }
    std::array<float, 2> merged{};
    for (int each = m_firstFleet[index]; each != noFleet; each = m_nextFleet[each]) {
        const Fleet &fleet = sky.fleets[each];
        if (stepOf(fleet) != step)
            continue;
        const Side side = fleet.owner == m_seat ? Own : Rival;
        const auto ships = float(fleet.ships);
        future.inbound[side] += ships;
        if (side == Rival && sideOf(star.owner) == Rival && fleet.owner != star.owner)
            moment.ships[Rival] = std::abs(moment.ships[Rival] - ships / future.exchange);
        else if (m_rules.isSimultaneous)
            merged[side] += ships;
        else
            land(moment, side, ships, future);
    }
    const Side first = moment.chance[Own] >= moment.chance[Rival] ? Own : Rival;
    for (const Side side : {first, Side(1 - first)}) {
        if (merged[side] > 0)
            land(moment, side, merged[side], future);
    }
    growFrom(step, moment, star, future);
}

/// Survivors are the mean of a normal distribution cut off at zero.
void StarFutures::land(Moment &moment, Side attacker, float ships, const Future &future)
{
    float held = moment.chance[attacker];
    float garrison = held * (moment.ships[attacker] + ships);
    for (const Side side : {Side(1 - attacker), Nobody}) {
        float &chance = moment.chance[side];
        float &defenders = moment.ships[side];
        if (chance < negligibleChance)
            continue;
        const Lead lead(ships, defenders, future.exchange, future.doubt[side]);
        const auto survivors = [&](float surplus) {
            return std::max(1.0F,
                            (surplus + std::sqrt(surplus * surplus + 2.6F * lead.variance)) / 2);
        };
        const float captured =
            chance * normalCdf(std::clamp(lead.ships / std::sqrt(lead.variance), -9.0F, 9.0F));
        held += captured;
        garrison += captured * std::min(ships, survivors(lead.ships));
        chance -= captured;
        defenders = std::min(defenders, survivors(-lead.ships) / future.exchange);
    }
    moment.chance[attacker] = held;
    moment.ships[attacker] = held > negligibleChance ? garrison / held : 0;
}

void StarFutures::growFrom(int step, const Moment &moment, const Star &star, Future &future) const
{
    for (const Side side : {Own, Rival, Nobody}) {
        const float chance = moment.chance[side];
        future.mayHold[side] |= chance > negligibleChance;
        std::fill(future.chance[side].begin() + step, future.chance[side].begin() + m_steps,
                  chance);
        const float past = m_harvests[step];
        const float grown = side == sideOf(star.owner) && side != Nobody
                                ? std::min(float(m_rules.growth), float(star.grown) + past)
                                : 0;
        const float room = side == Nobody ? 0 : float(m_rules.growth) - grown;
        const float yield =
            side == Nobody ? float(star.yield(m_rules)) : float(star.dealtProduction()) + grown;
        const float ships = moment.ships[side];
        for (int later = step; later < m_steps; ++later) {
            const float harvests = m_harvests[later] - past;
            const float rises = harvests < room ? harvests : room;
            future.ships[side][later] =
                ships + yield * harvests + rises * (harvests - (rises + 1) / 2);
        }
    }
}

void StarFutures::findReach(Side side, int star, Reach &reach) const
{
    using learning::Lanes;
    std::array<std::pair<const Future *, int>, Routes::mostNeighbours> sources;
    std::size_t count = 0;
    for (const int source : m_routes.neighboursOf(star)) {
        sources[count] = {&m_futures[source], mostSteps - m_routes.trip(star, source)};
        count += m_futures[source].mayHold[side] ? 1 : 0;
    }
    for (int first = 0; first < m_steps; first += learning::laneCount) {
        Lanes all{};
        Lanes surplus{};
        for (const auto &[future, start] : std::span(sources).first(count)) {
            Lanes ships;
            learning::load(ships, future->launchable[side], start + first);
            all += ships;
            learning::load(ships, future->surplus[side], start + first);
            surplus += ships;
        }
        learning::store(all, reach.all, first);
        learning::store(surplus, reach.surplus, first);
    }
}

/// The curve has far longer tails than the true one, so that it still tells a wide margin from a
/// wider.
void StarFutures::findOdds(int star, Side holder, const Series &attack, const Series &help,
                           Series &odds) const
{
    const Future &future = m_futures[star];
    odds = {};
    if (!future.mayHold[holder])
        return;
    const float exchange = future.exchange;
    const float doubt = future.doubt[holder];
    for (int step = 0; step < m_steps; ++step) {
        const Lead lead(attack[step], future.ships[holder][step] + help[step], exchange, doubt);
        const float chance =
            0.5F + 0.5F * lead.ships / std::sqrt(1.5F * lead.variance + lead.ships * lead.ships);
        odds[step] = future.chance[holder][step] * chance * attack[step] / (attack[step] + 0.1F);
    }
}

} // namespace tf::betelgeuse
