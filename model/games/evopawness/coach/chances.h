#pragma once

#include "model/core/bot.h"
#include "model/games/evopawness/bots/evaluation.h"

namespace tf::evopawness {

/// The chance of winning that a score stands for, between `skilled` players.
double chanceOf(Score score);

/// Such a chance of one seat's, between players of another level.
double chanceAtLevel(Level level, const Board &board, int seat, double chance);

} // namespace tf::evopawness
