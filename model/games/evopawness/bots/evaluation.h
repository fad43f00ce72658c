#pragma once

#include "model/games/evopawness/bots/network.h"

namespace tf::evopawness {

/// 300 times the log-odds of a win.
using Score = int;

inline constexpr Score scorePerLogOdds = 300;
inline constexpr Score winScore = 30'000;
/// Any score beyond this is a forced win, and the nearer win scores higher.
inline constexpr Score decidedScore = winScore - 1000;

constexpr bool isDecided(Score score)
{
    return score >= decidedScore || score <= -decidedScore;
}

/// A guess at how good an unfinished game is for the seat to move.
class Evaluation
{
public:
    explicit Evaluation(const Rules &rules,
                        const QuantizedNetwork &network = QuantizedNetwork::builtIn());

    Score operator()(const Board &board) const;
    /// A score as an estimate of utility, from -1 to 1.
    static double utility(Score score);
    /// The reverse, which never says that the game is decided.
    static Score score(double utility);

private:
    QuantizedNetwork::Row sumOf(const Board &board, int seat) const;

    const QuantizedNetwork *m_network;
    Features m_features;
    int m_quietLimit;
};

} // namespace tf::evopawness
