#pragma once

#include "model/games/betelgeuse/rules/action.h"

#include <optional>

namespace tf::betelgeuse {

/// When a star is first likelier to be lost than held.
struct Threat
{
    int turn = 0;
    double chance = 0;

    bool operator==(const Threat &) const = default;
};

/// One star's future for one seat, if standing orders go on and nobody launches anything else.
/// Unlike a bot's Forecast it follows every way that the battles can go, so its odds are true.
class Prospect
{
public:
    struct TurnEnd
    {
        double chance = 0;   ///< That the star is the seat's.
        int owner = neutral; ///< The likeliest.
        int ships = 0;       ///< That owner's, on average.
        bool isCertain = true;
        bool isExact = true;
    };

    /// Looks at least as far as `turn`, and on to the last rival fleet that lands there in time.
    Prospect(const Sky &sky, const Rules &rules, const std::vector<StandingOrder> &rallies,
             int star, int seat, int turn = 0);

    int lastTurn() const { return m_firstTurn + int(m_turns.size()) - 1; }
    const TurnEnd &after(int turn) const { return m_turns.at(turn - m_firstTurn); }
    /// The seat's ships that land there up to the end of a turn, by standing order too.
    int shipsLandedBy(int turn) const;
    /// For a star of the seat's own.
    std::optional<Threat> threat() const;

private:
    int m_firstTurn;
    std::vector<TurnEnd> m_turns;
    std::vector<Fleet> m_ownArrivals;
};

} // namespace tf::betelgeuse
