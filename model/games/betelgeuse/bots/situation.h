#pragma once

#include "model/games/betelgeuse/rules/state.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

/// What one seat has to plan from: the likeliest sky, and how far to trust it.
struct Situation
{
    int seat = 0;
    Sky sky;
    std::vector<float> doubts; ///< Each garrison's standard deviation, as a share of it.
    std::vector<StandingOrder> rallies;

    static Situation of(const View &view, int seat);

    /// What a rival has to plan from where there is no fog, but for its standing orders.
    Situation guessedFor(int rival) const;
    bool hasShipsToSend() const;
};

/// Takes back the launches that the seat to move has made in this turn, and gives them.
Orders withdrawLaunches(View &view);

/// One of the games that the view might be of: hidden figures are drawn at random, and so are the
/// dice. The situation must be that of the view's seat to move.
State sampledState(const View &view, const Situation &situation, Random &random);

} // namespace tf::betelgeuse
