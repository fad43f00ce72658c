#pragma once

#include "model/core/bot.h"
#include "model/games/evopawness/bots/evaluation.h"

namespace tf::evopawness {

/// Below this chance of winning, a game is as good as lost.
inline constexpr double hopeless = 0.06;

/// The chance of winning that a score stands for, between `skilled` players. Every chance that the
/// coach shows or grades by is this one. Both are of the seat to move.
double chanceOf(Score score, const Board &board, const Rules &rules);

/// Such a chance of one seat's, between players of another level.
double chanceAtLevel(Level level, const Board &board, int seat, double chance);

} // namespace tf::evopawness
