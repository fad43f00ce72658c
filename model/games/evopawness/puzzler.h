#pragma once

#include "model/core/puzzle.h"

namespace tf::evopawness {

/// Forced wins, of the game or of a piece, and the only ways to stop them.
std::shared_ptr<const Puzzler> makePuzzler();

} // namespace tf::evopawness
