#pragma once

#include "model/match/match.h"

namespace tf {

/// The bots that offer to resign: all that are left against one human, once each of them, going by
/// its own view, has no hope. Otherwise none.
QList<int> concedingSeats(const Match &match);

} // namespace tf
