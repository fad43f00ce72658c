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

    bool isInSight() const { return ships.has_value(); }
    bool operator==(const SeenStar &) const = default;
};

/// What one viewer knows of a game. Whatever is added to State stays out of it until of() says
/// who may know it.
struct View
{
    Rules rules;
    Viewer viewer = Viewer::spectator(); ///< A spectator, unless fog hides something.
    int turn = 1;
    int toMove = 0;
    std::optional<int> ordersGiven; ///< By the seat to move, in this turn.
    std::array<bool, mostPlayers> isIn{};
    std::vector<SeenStar> stars;
    std::vector<int> rallies;  ///< Each star's goal, or noStar if the viewer knows of none.
    std::vector<Fleet> fleets; ///< In the order of their launch.
    std::array<std::optional<Traffic>, mostPlayers> traffic;
    std::vector<Battle> battles; ///< Of the last few turns, oldest first.

    static View of(const State &state, Viewer viewer);

    int starCount() const { return int(stars.size()); }
    /// The places in `fleets` of the mover's launches of this turn.
    std::vector<int> freshLaunches() const
    {
        return betelgeuse::freshLaunches(fleets, turn, toMove);
    }
    /// Whether the viewer knows the figures of this owner's stars.
    bool seesStarsOf(int owner) const
    {
        return owner == neutral ? viewer.knowsEverything() : viewer.knowsSecretsOf(owner);
    }
    bool operator==(const View &) const = default;
};

} // namespace tf::betelgeuse
