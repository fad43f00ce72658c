#pragma once

#include "model/games/betelgeuse/rules/action.h"
#include "model/games/betelgeuse/rules/battle.h"

namespace tf::betelgeuse {

struct State;

/// A star as one viewer knows it. Fog hides the figures of all but the viewer's own.
struct SeenStar
{
    QPoint place;
    int owner = neutral;
    std::optional<int> production;
    std::optional<int> ships;
    std::optional<Sighting> sighting; ///< Only under fog.
    double defence = 0;               ///< Fog never hides it.
    int grown = 0;                    ///< 0 if it is out of sight.

    bool isInSight() const { return ships.has_value(); }
    /// For one that is in sight.
    Star known() const { return {place, *production, owner, *ships, defence, grown}; }
    bool operator==(const SeenStar &) const = default;
};

/// What one viewer knows of a game. Whatever is added to State stays out of it until of() says
/// who may know it.
struct View
{
    Rules rules;
    Viewer viewer = Viewer::spectator(); ///< A spectator, unless the rules keep secrets.
    int turn = 1;
    int toMove = 0;
    std::optional<int> ordersGiven; ///< By the seat to move, in this turn.
    std::array<bool, mostPlayers> isIn{};
    std::vector<SeenStar> stars;
    std::vector<StandingOrder> rallies; ///< One for each star; empty unless it is the viewer's.
    std::vector<Fleet> fleets;          ///< In the order of their launch.
    std::array<std::optional<Traffic>, mostPlayers> traffic;
    std::vector<Battle> battles; ///< Of the last few turns, oldest first.
    std::array<int, mostPlayers> points{};

    static View of(const State &state, Viewer viewer);

    int starCount() const { return int(stars.size()); }
    qint64 shipsInSight() const;
    /// Whether stars have a defence of their own, by the rules or by the start.
    bool defencesDiffer() const;
    /// The places in `fleets` of the mover's launches of this turn.
    std::vector<int> freshLaunches() const
    {
        return betelgeuse::freshLaunches(fleets, turn, toMove);
    }
    bool isFogged() const { return rules.fog && !viewer.knowsEverything(); }
    /// Whether the viewer knows the figures of this owner's stars, and its fleets. In a
    /// simultaneous turn it knows another seat's only as they were when the turn began.
    bool seesStarsOf(int owner) const
    {
        return !isFogged() || (owner != neutral && viewer.knowsSecretsOf(owner));
    }
    bool operator==(const View &) const = default;
};

} // namespace tf::betelgeuse
