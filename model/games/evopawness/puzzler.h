#pragma once

#include "model/core/puzzle.h"

namespace tf::evopawness {

/// Forced wins: the solver must win within so many actions, against any defence.
std::shared_ptr<const Puzzler> makePuzzler();

} // namespace tf::evopawness
