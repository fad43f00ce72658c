#pragma once

#include "model/games/evopawness/board.h"

namespace tf::evopawness {

/// A new soldier is worth about 200.
using Score = int;
inline constexpr Score winScore = 30'000;
/// Any score beyond this is a forced win, and the nearer win scores higher.
inline constexpr Score decidedScore = winScore - 1000;

/// A guess at how good an unfinished game is for the seat to move.
class Evaluation
{
public:
    explicit Evaluation(const Rules &rules);

    Score operator()(const Board &board) const;
    /// A score as an estimate of utility, from -1 to 1.
    static double utility(Score score);

private:
    Score armyScore(const Board &board, int seat) const;
    Score pieceScore(const Piece &piece) const;
    Score pressureScore(const Piece &piece, const Board &board) const;

    Score m_hpWorth;
    Score m_atkWorth;
    Score m_manaWorth;
    int m_kingHp;
};

} // namespace tf::evopawness
