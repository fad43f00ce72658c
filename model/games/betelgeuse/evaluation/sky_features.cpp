#include "model/games/betelgeuse/evaluation/feature_extractor.h"

#include "model/games/betelgeuse/rules/odds.h"

#include <algorithm>
#include <cmath>

namespace tf::betelgeuse {

void FeatureExtractor::surveyRivals(const Sky &sky)
{
    auto standings = sky.standings();
    standings[m_seat] = {};
    m_rivals = std::max(1.0F, float(std::ranges::count_if(standings, &Standing::isIn)));
    m_rivalsDone =
        m_rules.hasSecrets()
            ? 0
            : float(std::ranges::count_if(std::span(standings).first(m_seat), &Standing::isIn));
    float average = 0;
    for (const Standing &standing : standings)
        average += float(standing.production) / m_rivals;
    for (int seat = 0; seat < m_rules.players; ++seat)
        m_margins[seat] = standings[seat].isIn()
                              ? (float(standings[seat].production) - average) / (average + 1)
                              : 0;
}

FeatureExtractor::Totals FeatureExtractor::totalsInTheEnd(const Sky &sky) const
{
    const int last = m_futures.last();
    Totals totals;
    for (const Side side : {Own, Rival}) {
        const float share = side == Own ? 1 : 1 / m_rivals;
        for (int star = 0; star < m_rules.stars; ++star) {
            const StarFutures::Future &future = m_futures[star];
            const float chance = future.chance[side][last];
            totals.ships[side] += share * chance * future.ships[side][last];
            totals.production[side] += share * chance * float(sky.stars[star].production);
            totals.stars[side] += share * chance;
            totals.inFlight[side] += share * future.inbound[side];
            totals.claimedStars += chance;
        }
    }
    for (int star = 0; star < m_rules.stars; ++star) {
        const StarFutures::Future &future = m_futures[star];
        totals.neutralCost +=
            future.chance[Nobody][last] * future.ships[Nobody][0] * future.exchange;
    }
    return totals;
}

SkyFeatures FeatureExtractor::skyFeatures(const Sky &sky, const Totals &totals) const
{
    const auto &[ships, production, stars, inFlight, claimedStars, neutralCost] = totals;
    const auto lead = [](const std::array<float, 2> &both, float slack) {
        return (both[Own] - both[Rival]) / (both[Own] + both[Rival] + slack);
    };
    const float pace = m_routes.pace();
    const float turn = float(sky.turn) / pace;
    const float turnsLeft = float(std::max(0, m_rules.turnLimit - sky.turn)) / pace;
    const float leadersMargin = std::ranges::max(m_margins);
    const float scoreLead =
        squashed(production[Own] - production[Rival] * (1 + leadersMargin) + lead(ships, 1));
    const int untilHarvest =
        (m_rules.productionCycle - sky.turn % m_rules.productionCycle) % m_rules.productionCycle;
    const SharedFeatures shared{
        .shareOfRivalsDone = m_rivalsDone / m_rivals,
        .shipLead = 3 * lead(ships, m_production),
        .scoreLead = scoreLead,
        .ownStarsInverse = 1 / (0.5F + stars[Own]),
        .rivalStarsInverse = 1 / (0.5F + stars[Rival]),
        .typicalProduction = scaled(m_production),
        .timeToHarvest = float(untilHarvest) / float(m_rules.productionCycle),
        .hasFog = float(m_rules.fog),
        .isSimultaneous = float(m_rules.isSimultaneous),
        .crowd = 1 - 1 / m_rivals,
        .hasGiant = float(m_rules.hold > 0),
    };
    return {
        .shared = shared,
        .productionLead = 3 * lead(production, 1),
        .scoreLeadNearLimit = scoreLead * 8 / (8 + turnsLeft),
        .limitWithinFewTurns = 8 / (8 + turnsLeft),
        .limitWithinManyTurns = 60 / (60 + turnsLeft),
        .claimedShare = claimedStars / float(m_rules.stars),
        .isHarvestTurn = float(untilHarvest == 0),
        .exchangeRate = squashed(float(expectedLosses(1, m_rules.defence)) - 1.5F),
        .mapSmallness = 6 / float(3 + m_rules.stars),
        .earliness = 20 / (10 + turn),
        .elapsedShare = 4 * turn / (4 * turn + turnsLeft),
        .ownShipsInFlight = scaled(inFlight[Own]),
        .rivalShipsInFlight = scaled(inFlight[Rival]),
        .leadersMargin = 2 * leadersMargin,
        .race = m_rules.hold > 0 ? raceFeatures(sky) : RaceFeatures(),
        .scale = {.pace = squashed(pace - 1),
                  .incomeInAPace = scaled(4 * m_production * pace / float(m_rules.productionCycle)),
                  .neutralShare = float(m_rules.neutralShare - 50) / 50},
        .growth = squashed(float(m_rules.growth) / m_production),
        .neutralCost = scaled(neutralCost / float(m_rules.stars)),
    };
}

RaceFeatures FeatureExtractor::raceFeatures(const Sky &sky) const
{
    const StarFutures::Future &giant = m_futures[m_rules.giant()];
    const int holder = sky.stars[m_rules.giant()].owner;
    const bool isHeldByRival = m_futures.sideOf(holder) == Rival;
    const auto hold = float(m_rules.hold);
    float leader = 0;
    for (int seat = 0; seat < m_rules.players; ++seat)
        leader = std::max(leader, seat == m_seat ? 0 : float(sky.points[seat]));

    // The race is followed only for as long as the forecast can be trusted, or until it is won.
    const int longestLook = stepAfter(6);
    auto own = float(sky.points[m_seat]);
    float scorer = isHeldByRival ? float(sky.points[holder]) : leader;
    for (int step = 0; step <= longestLook && own < hold && scorer < hold; ++step) {
        own += giant.chance[Own][step];
        scorer += giant.chance[Rival][step];
    }
    const float rival = std::max(leader, scorer);
    const auto nearnessToWin = [hold, pace = m_routes.pace()](float points) {
        return 8 / (4 + std::max(0.0F, hold - points) / pace);
    };
    return {
        .ownProgress = 2 * own / hold,
        .rivalProgress = 2 * rival / hold,
        .ownNearnessToWin = nearnessToWin(own),
        .rivalNearnessToWin = nearnessToWin(rival),
        .pointLead = squashed((own - rival) / 8 / m_routes.pace()),
        .ownChanceToHold = giant.chance[Own][m_futures.last()],
        .rivalChanceToHold = giant.chance[Rival][m_futures.last()],
        .holdersProgress = isHeldByRival ? 2 * scorer / hold : 0,
    };
}

void FeatureExtractor::addToLeads(const StarFeatures &star, float production,
                                  SkyFeatures &global) const
{
    const float weight = 4 / float(m_rules.stars);
    const float gained = star.ownSiege.shareGained - star.rivalSiege.shareGained;
    global.incomeLead += weight * (star.ownSiege.income - star.rivalSiege.income / m_rivals);
    global.fullAttackLead += weight * gained * production / m_production;
    if (star.isGiant > 0)
        global.giantFullAttack = star.ownSiege.shareHeld - star.rivalSiege.shareHeld + 2 * gained;
}

} // namespace tf::betelgeuse
