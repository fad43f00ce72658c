#include "model/games/betelgeuse/bots/proposer.h"

#include "model/games/betelgeuse/rules/odds.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tf::betelgeuse {
namespace {

constexpr float doubtWorthScouting = 0.25F;

} // namespace

Proposer::Proposer(const Rules &rules, const Routes &routes)
    : m_rules(rules), m_routes(routes), m_appraisal(rules, routes)
{}

void Proposer::survey(const Situation &situation)
{
    m_situation = &situation;
    m_appraisal.appraise(situation);
    m_production = 0.01F;
    for (const Star &star : situation.sky.stars)
        m_production += float(star.production) / float(m_rules.stars);
    m_flights.clear();
    m_sources = 0;
    m_totalWeight = 0;
    for (int star = 0; star < m_rules.stars; ++star) {
        if (situation.sky.stars[star].owner == situation.seat
            && situation.sky.stars[star].ships > 0)
            listFlightsFrom(star);
    }
}

void Proposer::listFlightsFrom(int from)
{
    const auto first = std::ssize(m_flights);
    float total = 0;
    const auto list = [&](int to) {
        if (m_routes.trip(from, to) > m_appraisal.horizon())
            return;
        m_flights.push_back({from, to, promiseOf(from, to)});
        total += m_flights.back().promise;
    };
    const std::span neighbours = m_routes.neighboursOf(from);
    std::ranges::for_each(neighbours, list);
    if (const int giant = m_rules.giant();
        giant != noStar && giant != from && std::ranges::count(neighbours, giant) == 0)
        list(giant);
    m_sources += total > 0 ? 1 : 0;

    // A star with more ships, or better uses for them, gets more thought, but not in proportion.
    const auto ships = float(m_situation->sky.stars[from].ships + 2 * m_appraisal.surplus(from));
    for (Flight &flight : std::span(m_flights).subspan(first)) {
        flight.weight = flight.promise *= std::sqrt(ships / total);
        m_totalWeight += flight.weight;
    }
}

float Proposer::promiseOf(int from, int to) const
{
    const Sky &sky = m_situation->sky;
    const int trip = m_routes.trip(from, to);
    const float distance = 1 + float(trip) / m_routes.pace();
    const float nearness = (to == m_rules.giant() ? 4 : 1) / (distance * distance);
    const int needed = m_appraisal.shipsNeeded(to, trip, {.deviations = 0.5});
    if (needed <= 0 || m_appraisal.purposeOf(to, trip) == Purpose::Regroup) {
        const float advance = m_appraisal.frontage(to) / (m_appraisal.frontage(from) + 1e-3F);
        const float danger = m_appraisal.isAttacked(to) ? 0.6F : 0;
        return nearness * (std::clamp(advance - 0.8F, 0.05F, 1.0F) + danger);
    }
    int supply = sky.stars[from].ships;
    for (const int other : m_routes.neighboursOf(to)) {
        if (m_routes.trip(other, to) > trip || supply >= needed)
            break;
        supply += other == from ? 0 : m_appraisal.surplus(other);
    }
    const float means = std::min(1.0F, float(supply) / float(needed));
    const float hope = m_situation->doubts[to] > doubtWorthScouting ? 0.2F : 0.02F;
    const float worth = (0.3F + float(sky.stars[to].production) / m_production)
                        * (sky.stars[to].owner == neutral ? 1 : 1.5F);
    return nearness * worth * std::max(hope, means * means * means);
}

Proposer::Flight Proposer::drawFlight(Random &random)
{
    constexpr float fatigue = 0.5F;
    constexpr float leastShare = 0.03F;
    float left = float(random.fraction()) * m_totalWeight;
    const auto drawn =
        std::ranges::find_if(m_flights.begin(), m_flights.end() - 1,
                             [&](Flight &each) { return (left -= each.weight) < 0; });
    const float weight = std::max(fatigue * drawn->weight, leastShare * drawn->promise);
    m_totalWeight += weight - drawn->weight;
    drawn->weight = weight;
    return *drawn;
}

bool Proposer::vary(Sorties &sorties, Random &random)
{
    const double draw = sorties.empty() ? 1 : random.fraction();
    if (draw < 0.06) {
        const int goal = random.pick(sorties).launch.to;
        std::erase_if(sorties, [goal](const Sortie &each) { return each.launch.to == goal; });
    } else if (draw < 0.14) {
        sorties.erase(sorties.begin() + random.below(int(sorties.size())));
    } else if (draw < 0.34 ? !resize(sorties, random) : !addOperation(sorties, random)) {
        return false;
    }
    settlePurposes(sorties);
    return true;
}

bool Proposer::addOperation(Sorties &sorties, Random &random)
{
    if (m_flights.empty())
        return false;
    const Flight flight = drawFlight(random);
    const int from = flight.from;
    const int to = flight.to;
    const int trip = m_routes.trip(from, to);
    const Appraisal::Caution caution{.deviations = 2.4 * random.fraction() - 0.2,
                                     .cover = std::max(0.0, 2 * random.fraction() - 0.9)};
    const int needed = m_appraisal.shipsNeeded(to, trip, caution) - shipsLanding(to, trip, sorties);
    if (unsentAt(from, sorties) < std::max(1, needed) && random.chance(0.7))
        std::erase_if(sorties, [from](const Sortie &each) { return each.launch.from == from; });
    const int unsent = unsentAt(from, sorties);
    if (unsent < 1)
        return false;

    const int spare = spareAt(from, sorties) > 0 ? spareAt(from, sorties) : unsent;
    const double draw = random.fraction();
    int ships = draw < 0.85 ? spare : unsent;
    if (draw < 0.45 && needed > 0)
        ships = std::min(needed, random.chance(0.7) ? spare : unsent);
    else if (draw < 0.55 || (draw < 0.62 && needed > 0))
        ships = random.chance(0.5) ? spare : random.between(1, spare);
    if (m_situation->doubts[to] > doubtWorthScouting && random.chance(0.25))
        ships = random.between(1, 1 + ships / 4);
    const Sortie first{{from, to, ships}};
    add(sorties, first);
    if (ships < needed || random.chance(0.1))
        callForHelp(sorties, first, ships < needed ? needed - ships : largestReserve,
                    random.chance(0.7) ? Help::Waits : Help::LeavesNow);
    return true;
}

/// Stars that are no farther from the goal make up the number, the nearest first.
void Proposer::callForHelp(Sorties &sorties, const Sortie &first, int missing, Help help) const
{
    const int to = first.launch.to;
    const int landing = landingOf(first);
    const bool doTheyWait = help == Help::Waits;
    for (const int from : m_routes.neighboursOf(to)) {
        const int delay = landing - m_routes.trip(from, to);
        if (delay < 0 || missing <= 0)
            break;
        const Star &star = m_situation->sky.stars[from];
        if (from == first.launch.from || star.owner != m_situation->seat)
            continue;
        const int turn = m_situation->sky.turn;
        const int harvest =
            doTheyWait ? star.yieldOver(m_rules.harvests(turn, turn + delay - 1), m_rules) : 0;
        const int ships = std::min(missing, std::max(0, spareAt(from, sorties)) + harvest);
        if (ships > 0)
            add(sorties, {.launch = {from, to, ships}, .delay = doTheyWait ? delay : 0});
        missing -= ships;
    }
}

bool Proposer::resize(Sorties &sorties, Random &random) const
{
    Sortie &sortie = sorties[random.below(int(sorties.size()))];
    const int step = random.between(1, 1 + sortie.launch.ships / 3);
    const int unsent = unsentAt(sortie.launch.from, sorties);
    sortie.launch.ships += unsent > 0 && random.chance(0.6) ? std::min(step, unsent) : -step;
    return sortie.delay == 0 && sortie.launch.ships > 0;
}

void Proposer::add(Sorties &sorties, const Sortie &sortie)
{
    const auto same = std::ranges::find_if(sorties, [&](const Sortie &each) {
        return each.launch.from == sortie.launch.from && each.launch.to == sortie.launch.to
               && each.delay == sortie.delay;
    });
    if (same == sorties.end())
        sorties.push_back(sortie);
    else
        same->launch.ships += sortie.launch.ships;
}

/// Ships that wait for a later sortie count as sent, so it may be negative.
int Proposer::unsentAt(int star, const Sorties &sorties) const
{
    int ships = m_situation->sky.stars[star].ships;
    for (const Sortie &sortie : sorties)
        ships -= sortie.launch.from == star ? sortie.launch.ships : 0;
    return ships;
}

int Proposer::spareAt(int star, const Sorties &sorties) const
{
    return unsentAt(star, sorties) - m_situation->sky.stars[star].ships + m_appraisal.surplus(star);
}

int Proposer::landingOf(const Sortie &sortie) const
{
    return sortie.delay + m_routes.trip(sortie.launch.from, sortie.launch.to);
}

/// By then.
int Proposer::shipsLanding(int star, int turns, const Sorties &sorties) const
{
    int ships = 0;
    for (const Sortie &sortie : sorties)
        ships += sortie.launch.to == star && landingOf(sortie) <= turns ? sortie.launch.ships : 0;
    return ships;
}

/// Drops the attacks that could only lose ships at a bad rate. The network hardly tells one from
/// waiting, and in a long deadlock they would add up to a lost game.
void Proposer::settlePurposes(Sorties &sorties) const
{
    constexpr int turnsForLongShots = 5; // A seat that trails at the limit has nothing to save.
    const Sorties all = std::exchange(sorties, {});
    const auto isFutile = [&](Sortie &sortie) {
        const int to = sortie.launch.to;
        const int landing = landingOf(sortie);
        const auto leads = [&](const Sortie &other) {
            return other.launch.to == to && other.delay == 0 && landingOf(other) == landing;
        };
        if (landing > m_appraisal.horizon() || std::ranges::none_of(all, leads))
            return true;
        sortie.purpose = m_appraisal.purposeOf(to, landing);
        const int lastLanding = std::min(m_appraisal.horizon(), landing + 2);
        if (shipsLanding(to, lastLanding, all) >= m_appraisal.fewestToTry(to, landing))
            return false;
        const bool isUnknown = m_situation->doubts[to] > doubtWorthScouting;
        sortie.purpose = isUnknown ? Purpose::Scout : Purpose::Raid;
        const Sky &sky = m_situation->sky;
        const bool tradesWell =
            sky.stars[to].owner != neutral && expectedLosses(1, sky.stars[to].defence) <= 1;
        return !isUnknown && !tradesWell
               && sky.turn + landing + turnsForLongShots <= m_rules.turnLimit;
    };
    for (Sortie sortie : all) {
        if (!isFutile(sortie))
            sorties.push_back(sortie);
    }
}

Purpose Proposer::purposeOf(const Launch &launch) const
{
    return m_appraisal.purposeOf(
        launch.to, std::min(m_routes.trip(launch.from, launch.to), m_appraisal.horizon()));
}

Sorties Proposer::adopt(const Orders &orders) const
{
    Sorties sorties;
    for (const Launch &launch : orders)
        add(sorties, {launch});
    // The strategist sends the farthest part of an attack first, and does not list the rest.
    for (const Launch &launch : orders) {
        const int trip = m_routes.trip(launch.from, launch.to);
        if (trip > m_appraisal.horizon())
            continue;
        const int missing = m_appraisal.shipsNeeded(launch.to, trip, {.deviations = 1})
                            - shipsLanding(launch.to, m_appraisal.horizon(), sorties);
        if (missing > 0)
            callForHelp(sorties, {launch}, missing, Help::Waits);
    }
    settlePurposes(sorties);
    return sorties;
}

} // namespace tf::betelgeuse
