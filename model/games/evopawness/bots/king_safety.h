#pragma once

#include "model/games/evopawness/rules/board.h"

namespace tf::evopawness {

/// How much the seat that has just acted stands to lose to a raid on its king: the share of the
/// king's HP that the worst raider would take before it could be killed. Above 1, the king falls.
///
/// A raider is any enemy that is awake. It may evolve on the way, and does nothing but head for the
/// king and strike it. The turns of both sides are counted, not searched, so this sees further than
/// a low level's search, but makes a bot no better at anything else.
double exposureOfKing(const Board &board, const Rules &rules);

} // namespace tf::evopawness
