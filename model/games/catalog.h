#pragma once

#include "model/core/game.h"

namespace tf {

/// Every game of Three Fronts.
const Catalog &builtInGames();

} // namespace tf
