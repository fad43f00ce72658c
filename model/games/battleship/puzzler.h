#pragma once

#include "model/core/puzzle.h"

namespace tf::battleship {

/// Seas whose answers leave only one set of cells for the ships, to be sunk with no miss.
std::shared_ptr<const Puzzler> makePuzzler();

} // namespace tf::battleship
