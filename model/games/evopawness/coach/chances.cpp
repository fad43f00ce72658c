#include "model/games/evopawness/coach/chances.h"

#include "model/base/portable_math.h"
#include "model/games/evopawness/coach/material.h"

#include <algorithm>
#include <cmath>

namespace tf::evopawness {

// The figures are fitted to the results of bots' games; `bench review` checks them on fresh ones.

namespace {

double chanceOfLogOdds(double logOdds)
{
    return 1 / (1 + portable::exp(-logOdds));
}

/// Apart from the king's.
int hardestBlow(const Board &board, int seat)
{
    int hardest = 0;
    for (const Piece &piece : board.army(seat).subspan<1>()) {
        if (piece.isAlive())
            hardest = std::max<int>(hardest, piece.figures.atk);
    }
    return hardest;
}

/// What decides a game. Beginners do not find what a search does, so plain leads tell more.
struct Weights
{
    double search = 1;
    double kingsHp = 0;
    double harderBlow = 0;
};

constexpr std::array<Weights, allLevels.size()> weightsByLevel{{{0.03, 0.5, 0.23},
                                                                {0.13, 1.5},
                                                                {0.15, 0.1},
                                                                {0.28, 0.5, 0.1},
                                                                {0.41, 0.15, 0.5},
                                                                {0.66, 0.65, 0.2},
                                                                {0.87},
                                                                {1},
                                                                {1.38},
                                                                {1.5}}};

} // namespace

double chanceOf(Score score, const Board &board, const Rules &rules)
{
    if (board.isOver(rules))
        return 0.5
               + (int(board.hasLost(1 - board.toMove())) - int(board.hasLost(board.toMove())))
                     / 2.0;
    // Surer than any longer win, so that to pass over the last blow is a fall.
    if (std::abs(score) >= winScore - 2)
        return score > 0 ? 0.994 : 0.008;

    constexpr double scorePerShownLogOdds = 320;
    constexpr double surest = 3.6; // Even a forced win has still to be found.
    const double sureness = portable::tanh(score / scorePerShownLogOdds / surest);
    // Where the score has no more to say, the pieces in hand make it easier or harder to find.
    const double material = portable::tanh(materialLead(board, rules) / 8.0);
    return chanceOfLogOdds(surest * sureness + portable::pow(sureness, 8) * material);
}

double chanceAtLevel(Level level, const Board &board, int seat, double chance)
{
    if (chance <= 0 || chance >= 1 || board.hasLost(black) || board.hasLost(white))
        return chance;
    const Weights &weights = weightsByLevel.at(indexOf(level));
    const double kings = double(board.king(seat).figures.hp) / board.king(1 - seat).figures.hp;
    const int blows = std::clamp(hardestBlow(board, seat) - hardestBlow(board, 1 - seat), -1, 1);
    return chanceOfLogOdds(weights.search * portable::log(chance / (1 - chance))
                           + weights.kingsHp * portable::log(kings) + weights.harderBlow * blows);
}

} // namespace tf::evopawness
