#include "model/games/betelgeuse/prospects/prospect.h"

#include "model/games/betelgeuse/prospects/star_odds.h"

#include <algorithm>
#include <map>

namespace tf::betelgeuse {
namespace {

/// A star and all those whose standing orders lead to it, as no other can change its future.
class SupplyLines
{
public:
    SupplyLines(const Sky &sky, const Rules &rules, const std::vector<StandingOrder> &rallies,
                int star)
        : m_sky(sky), m_rules(rules), m_rallies(rallies)
    {
        include(star);
        for (const Fleet &fleet : sky.fleets)
            expect(fleet);
    }

    const StarOdds &oddsOf(int star) const { return m_stars.at(star); }
    const std::vector<Fleet> &due(int star, int turn) { return m_due[{star, turn}]; }

    void playTurn(int turn)
    {
        // Seat by seat, as they end their turns. An order that has just run finds nothing to send.
        for (int seat = 0; seat < m_rules.players; ++seat) {
            for (auto &[star, odds] : m_stars) {
                if (m_sky.stars[star].owner == seat && m_rallies[star].to != noStar)
                    runStandingOrder(star, odds, turn);
            }
        }
        for (auto &[star, odds] : m_stars) {
            if (m_rules.producesOn(turn))
                odds.produce();
            if (m_doubtfulFrom.contains(star) && m_doubtfulFrom[star] <= turn)
                odds.markInexact();
            odds.land(due(star, turn));
        }
    }

private:
    void include(int star)
    {
        if (!m_stars.try_emplace(star, m_sky.stars[star], m_rules).second)
            return;
        for (int source = 0; source < m_sky.starCount(); ++source) {
            if (m_rallies[source].to == star)
                include(source);
        }
    }

    void expect(const Fleet &fleet)
    {
        if (m_stars.contains(fleet.to))
            m_due[{fleet.to, fleet.arrival}].push_back(fleet);
    }

    void runStandingOrder(int star, StarOdds &odds, int turn)
    {
        const auto [goal, reserve] = m_rallies[star];
        const int arrival = turn + m_sky.travelTime(star, goal);
        if (!odds.isCertain() || !odds.isExact()) {
            int &doubtful = m_doubtfulFrom.try_emplace(goal, arrival).first->second;
            doubtful = std::min(doubtful, arrival);
        }
        if (const int ships = odds.sendAllBut(reserve); ships > 0)
            expect({m_sky.stars[star].owner, star, goal, ships, turn, arrival});
    }

    const Sky &m_sky;
    const Rules &m_rules;
    const std::vector<StandingOrder> &m_rallies;
    std::map<int, StarOdds> m_stars;
    std::map<std::pair<int, int>, std::vector<Fleet>> m_due; ///< By star and turn.
    std::map<int, int> m_doubtfulFrom; ///< By star, when a fleet of uncertain size first lands.
};

} // namespace

Prospect::Prospect(const Sky &sky, const Rules &rules, const std::vector<StandingOrder> &rallies,
                   int star, int seat, int turn)
    : m_firstTurn(sky.turn)
{
    int horizon = turn;
    for (const Fleet &fleet : sky.fleets) {
        if (fleet.to == star && fleet.owner != seat && fleet.arrival <= rules.turnLimit)
            horizon = std::max(horizon, fleet.arrival);
    }
    if (horizon < sky.turn)
        return;
    SupplyLines lines(sky, rules, rallies, star);
    for (int now = sky.turn; now <= horizon; ++now) {
        lines.playTurn(now);
        const StarOdds &odds = lines.oddsOf(star);
        const StarOdds::Case typical = odds.typical();
        m_turns.push_back(
            {odds.chanceOf(seat), typical.owner, typical.ships, odds.isCertain(), odds.isExact()});
        for (const Fleet &fleet : lines.due(star, now)) {
            if (fleet.owner == seat)
                m_ownArrivals.push_back(fleet);
        }
    }
}

int Prospect::shipsLandedBy(int turn) const
{
    int ships = 0;
    for (const Fleet &fleet : m_ownArrivals)
        ships += fleet.arrival <= turn ? fleet.ships : 0;
    return ships;
}

std::optional<Threat> Prospect::threat() const
{
    for (int turn = m_firstTurn; turn <= lastTurn(); ++turn) {
        if (after(turn).chance <= 0.5)
            return Threat{turn, 1 - after(turn).chance};
    }
    return std::nullopt;
}

} // namespace tf::betelgeuse
