#pragma once

#include "model/games/evopawness/gauntlet/run.h"

namespace tf::evopawness {

/// A bot of this level plays the player's side, against the rival as the window would play it.
BattleResult fightAs(Level level, const Battle &battle);

/// The bot takes its pairs at random, so that many runs show what each gift is worth.
Run runAs(Level level, const RunCode &code);

} // namespace tf::evopawness
