#pragma once

#include "model/games/betelgeuse/bots/forecast.h"
#include "model/games/betelgeuse/rules/action.h"

namespace tf::betelgeuse {

/// A way of playing, as the numbers that the strategist weighs.
struct Style
{
    // The margin that an attack needs, in standard deviations of its losses.
    double neutralMargin = 0.7;
    double enemyMargin = 0.4;
    double lastStarMargin = 0;        ///< Against an enemy's last star.
    double marginCutWhenBehind = 0.6; ///< In production.
    double marginAddedWhenAhead = 0.5;
    double fullMargin = 2; ///< What it takes along when there are ships to spare.

    double reserveShare = 1.3; ///< Of nearby enemy garrisons, kept in reserve against them.
    double onlyStarReserveShare = 1;
    double helpShare = 0.8;           ///< Of nearby friendly garrisons, counted on for help.
    double reinforcementShare = 1.25; ///< Of those that the enemy could send, expected to come.
    double defenceFactor = 2;         ///< How far it over-insures against fleets on their way.
    double keptReserveShare = 0.5;    ///< Held back even from an attack on an enemy.
    double raidShare = 0.3;           ///< Of a garrison, free to raid whatever else needs it.

    double enemyStarWorth = 2.3;    ///< In neutral stars.
    double giantWorth = 4;          ///< In stars like it.
    double costOfWaiting = 2.2;     ///< In ships a turn.
    double advanceThreshold = 1.05; ///< How much better placed a star must be to draw idle ships.
};

/// Plans one seat's turn from a forecast: holds what it has, takes what pays best with fleets
/// timed to land together, and moves the rest to the front. Quick enough to play simulations.
class Strategist
{
public:
    Strategist(const Rules &rules, const Sky &sky);

    const Orders &plan(const Sky &sky, int seat, const Style &style);

    int travel(int from, int to) const { return m_travel[from * m_rules.stars + to]; }

private:
    static constexpr int longestHorizon = 63;
    /// A number of ships for this turn and each of the next.
    using ShipsByTurn = std::array<double, longestHorizon + 1>;

    struct Attack
    {
        int target = 0;
        int turns = 0; ///< Until it lands.

        double wanted = 0;
        double merit = 0;
    };

    void survey();
    void countSpare(int star);
    void defend(int star);
    void attackBestTargets();
    std::optional<Attack> bestAttackOn(int target) const;
    double shipsToTake(int target, int turns, double reinforcements, double deviations) const;
    void commit(const Attack &attack);
    void raid();
    void advance();
    void send(int from, int to, int ships);

    void addEnemyReach(int star, ShipsByTurn &reach, int onlySeat) const;
    double worthOf(int star, int holder) const;
    double marginAgainst(int holder) const;
    double available(int star, bool isAgainstEnemy) const;
    int growth(int star, int turns) const
    {
        return turns > 0 ? m_sky->stars[star].yieldOver(m_harvests[turns - 1], m_rules) : 0;
    }

    Rules m_rules;
    std::vector<double> m_exchange; ///< At each star, the attackers lost for each defender.
    int m_farthest = 0;
    std::vector<std::uint8_t> m_travel;

    // The rest is scratch space for one plan.
    const Sky *m_sky = nullptr;
    int m_seat = 0;
    Style m_style;
    int m_horizon = 0;
    std::array<int, longestHorizon + 1> m_harvests{}; ///< By the end of so many turns from now.
    Forecast m_forecast;
    std::array<Standing, mostPlayers> m_standings;
    std::vector<int> m_unsent;
    std::vector<int> m_own;
    std::vector<int> m_enemies;
    std::vector<double> m_spare; ///< Beyond what fleets on their way call for; negative if too few.
    std::vector<double> m_reserve; ///< Of that, what is held against attacks that may come.
    std::vector<int> m_deadline;
    std::vector<Attack> m_attacks;
    std::vector<double> m_placement;
    Orders m_orders;
};

} // namespace tf::betelgeuse
