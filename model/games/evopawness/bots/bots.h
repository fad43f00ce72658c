#pragma once

#include "model/core/bot.h"
#include "model/games/evopawness/bots/personality.h"
#include "model/games/evopawness/rules/board.h"

namespace tf::evopawness {

/// The action that a bot of the given level plays in a game that is not over.
Decision<Action> decide(const Board &board, const Rules &rules, const Thinking &thinking);
/// The same for any personality, whatever the level.
Decision<Action> decideAs(const Personality &personality, const Board &board, const Rules &rules,
                          const Thinking &thinking);

} // namespace tf::evopawness
