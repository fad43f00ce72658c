#pragma once

#include "model/core/random.h"
#include "model/core/viewer.h"
#include "model/games/betelgeuse/rules/odds.h"
#include "model/games/betelgeuse/rules/sky.h"

#include <variant>

namespace tf::betelgeuse {

inline constexpr int noStar = -1;

struct Launch
{
    int from = 0;
    int to = 0;
    int ships = 0;

    bool operator==(const Launch &) const = default;
};

/// One seat's launches of one turn.
using Orders = std::vector<Launch>;

void launchAll(Sky &sky, const Orders &orders);

/// A standing order, or with noStar as its goal, the end of one.
struct Rally
{
    int from = 0;
    int to = noStar;
};

struct Cancel
{
    int launch = 0; ///< Among the seat's launches of this turn, from 0.
};

struct End
{
};

using Action = std::variant<End, Launch, Rally, Cancel>;

/// A fleet's arrival at a star that its owner does not hold.
struct Battle
{
    int turn = 0;
    int star = 0;
    int attacker = 0;
    int defender = neutral;
    int attackers = 0;
    int defenders = 0;
    Survivors survivors;

    bool isCapture() const { return survivors.attackers > 0; }
    bool isKnownTo(Viewer viewer) const
    {
        return viewer.knowsSecretsOf(attacker)
               || (defender != neutral && viewer.knowsSecretsOf(defender));
    }
};

/// What a seat last learnt of a star by fighting there.
struct Sighting
{
    int turn = 0; ///< 0 if it never has.
    int owner = neutral;
    int ships = 0;
    int production = 0; ///< 0 unless it has owned the star.
};

/// What a state and a view have in common.
struct Table
{
    Rules rules;
    Sky sky;
    int toMove = 0;
    int ordersGiven = 0; ///< By the seat to move, in this turn.
    std::array<bool, mostPlayers> isIn{};
    std::vector<int> rallies;    ///< Each star's goal, or noStar.
    std::vector<Battle> battles; ///< Of the last few turns, oldest first.

    /// The places in Sky::fleets of the mover's launches of this turn.
    std::vector<int> freshLaunches() const;
};

struct State : Table
{
    Dice dice{0};
    std::vector<Sighting> sightings; ///< Seat by seat, star by star; only under fog.
    int actions = 0;
    std::array<bool, mostPlayers>
        wasIn{}; ///< Before the last arrivals, which may put everyone out.
    bool hasReachedLimit = false;
};

/// Under fog, the figures of others' stars are 0, and their fleets, traffic, rallies and battles
/// absent.
struct View : Table
{
    Viewer viewer = Viewer::spectator(); ///< Without fog, one who knows everything.
    std::vector<Sighting> sightings;     ///< Star by star; empty unless there is fog.

    bool sees(const Star &star) const
    {
        return viewer.knowsEverything()
               || (star.owner != neutral && viewer.knowsSecretsOf(star.owner));
    }
};

} // namespace tf::betelgeuse
