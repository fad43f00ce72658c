#pragma once

#include <span>

namespace tf {

/// A player's Glicko-2 rating, by Mark Glickman's method, on the Elo scale.
struct Glicko
{
    static constexpr double newcomersDeviation = 350;

    struct Game
    {
        double opponent = 0;
        double deviation = 0; ///< The opponent's.
        double score = 0;     ///< From 0 to 1.
    };

    double rating = 1500;
    double deviation = newcomersDeviation;
    double volatility = 0.06;

    /// After one rating period with these games, of which there must be some.
    [[nodiscard]] Glicko after(std::span<const Game> games) const;
    /// After so many periods with none.
    [[nodiscard]] Glicko afterIdling(double periods) const;
    bool isProvisional() const { return deviation > 110; }
};

} // namespace tf
