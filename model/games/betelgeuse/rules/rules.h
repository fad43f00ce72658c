#pragma once

namespace tf {
class RuleSet;
struct RuleSchema;
} // namespace tf

namespace tf::betelgeuse {

inline constexpr int mostPlayers = 8;
inline constexpr int widestSky = 64;
inline constexpr int mostStars = 200;
inline constexpr int mostOrders = 1000; ///< For one seat in one turn.
inline constexpr double strongestDefence = 0.95;
inline constexpr int noStar = -1;

/// The options in the form that play and bots read.
struct Rules
{
    int width = 0;
    int height = 0;
    int players = 0;
    int stars = 0;
    bool isFair = false;
    int productionMin = 0;
    int productionMax = 0;
    int productionCycle = 1;
    int startShips = 0;
    double defence = 0;
    bool fog = false;
    int turnLimit = 0;
    double sendChance = 0;
    int sendCutoff = 0;
    bool isSimultaneous = false;
    int hold = 0;             ///< The points that win, or 0 for a game without the giant.
    double defenceSpread = 0; ///< How far a star's own defence may be dealt from `defence`.
    int growth = 0;           ///< How far an owned star's production rises above what it was dealt.
    int neutralShare = 50;    ///< The percentage of its production that a neutral star gains.

    static Rules from(const RuleSet &set);
    static RuleSchema schema();

    bool hasSecrets() const { return fog || isSimultaneous; }
    /// The star that scores for its owner.
    int giant() const { return hold > 0 ? players : noStar; }
    bool producesOn(int turn) const { return turn % productionCycle == 0; }
    /// How often stars produce from turn `first` to turn `last`, both included.
    int harvests(int first, int last) const
    {
        return last / productionCycle - (first - 1) / productionCycle;
    }
    bool operator==(const Rules &) const = default;
};

} // namespace tf::betelgeuse
