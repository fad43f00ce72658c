#pragma once

#include "controllers/coach/reviewed_action.h"
#include "model/core/game.h"

#include <array>

namespace tf {

/// One seat's skill and luck over a game.
struct Performance
{
    std::array<int, 5> grades{}; ///< How many of each.
    double loss = 0;
    std::optional<double> luck;
    double accuracy = 1; ///< From 0 to 1, as docs/reference/coach.md defines it.

    static Performance of(const Game &game, int seat, const QList<ReviewedAction> &actions);
    int decisions() const;
    double meanLoss() const { return loss / std::max(1, decisions()); }
    QString text(const Coach &coach) const;
};

} // namespace tf
