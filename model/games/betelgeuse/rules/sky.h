#pragma once

#include "model/games/betelgeuse/rules/rules.h"

#include <QList>
#include <QPoint>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

// Stars are indexed from 0 here, and numbered from 1 wherever a user sees them.
// All the ships that the options allow, about 40 million, fit in an int many times over.

namespace tf::betelgeuse {

inline constexpr int neutral = -1;

struct Star
{
    QPoint place;
    int production = 0; ///< As it is now, with what it has grown.
    int owner = neutral;
    int ships = 0;
    double defence = 0; ///< The chance that its garrison wins each duel.
    int grown = 0;      ///< How far its production has risen above what was dealt.

    int dealtProduction() const { return production - grown; }
    /// The ships that it gains when it next produces.
    int yield(const Rules &rules) const
    {
        return owner == neutral ? production * rules.neutralShare / 100 : production;
    }
    /// The ships that it gains in so many harvests, growing as it goes, unless it changes hands.
    int yieldOver(int harvests, const Rules &rules) const
    {
        const int rises = owner == neutral ? 0 : std::min(harvests, rules.growth - grown);
        return harvests * yield(rules) + rises * harvests - rises * (rises + 1) / 2;
    }
    void produce(const Rules &rules)
    {
        ships += yield(rules);
        if (owner != neutral && grown < rules.growth) {
            ++production;
            ++grown;
        }
    }
    /// A capture undoes its growth.
    void fallTo(int seat)
    {
        owner = seat;
        production = dealtProduction();
        grown = 0;
    }
    bool operator==(const Star &) const = default;
};

struct Fleet
{
    int owner = 0;
    int from = 0;
    int to = 0;
    int ships = 0;
    int launch = 0;
    int arrival = 0;

    bool operator==(const Fleet &) const = default;
};

struct Standing
{
    int stars = 0;
    int production = 0;
    int ships = 0; ///< Fleets included.
    int points = 0;

    bool isIn() const { return stars > 0 || ships > 0; }
    /// What decides the game at the turn limit.
    std::array<int, 3> score() const { return {points, production, ships}; }
    bool operator==(const Standing &) const = default;
};

/// All that a seat has launched so far, which anyone who watched could have counted.
struct Traffic
{
    int fleets = 0;
    qint64 ships = 0;

    bool operator==(const Traffic &) const = default;
};

/// The stars and the fleets between them.
struct Sky
{
    int turn = 1;
    std::vector<Star> stars;
    std::vector<Fleet> fleets; ///< In the order of their launch.
    std::array<Traffic, mostPlayers> traffic{};
    std::array<int, mostPlayers> points{}; ///< The turns that each seat has held the giant.

    int starCount() const { return int(stars.size()); }
    int travelTime(int from, int to) const;
    /// Takes the ships out of the garrison, and gives the new fleet.
    const Fleet &launch(int from, int to, int ships);
    /// Undoes the launch of the fleet at this place in the list.
    void withdraw(int index);
    /// Undoes all that a seat has launched in this turn.
    void withdrawOrdersOf(int seat);
    std::array<Standing, mostPlayers> standings() const;
};

/// The places in the list of the launches of this turn by the seat to move.
std::vector<int> freshLaunches(const std::vector<Fleet> &fleets, int turn, int toMove);

/// The seats still in that have the best score, which wins at the turn limit.
QList<int> leadersOf(const std::array<Standing, mostPlayers> &standings,
                     const std::array<bool, mostPlayers> &isIn);

QList<int> seatsMarked(const std::array<bool, mostPlayers> &marks);

constexpr int squaredDistance(QPoint from, QPoint to)
{
    return QPoint::dotProduct(to - from, to - from);
}

/// Half the distance, with halves rounded to even.
inline int travelTime(QPoint from, QPoint to)
{
    return int(std::lrint(std::sqrt(double(squaredDistance(from, to))) / 2));
}

} // namespace tf::betelgeuse
