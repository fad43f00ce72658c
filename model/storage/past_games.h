#pragma once

#include "model/match/match.h"

namespace tf {

class JsonFields;

/// Adds a finished match as the seat saw it, and forgets what is then too old.
void remember(Past &past, const Match &match, int seat);

/// Reads "past", a list of finished positions of this game, which is not required.
Expected<Past> readPast(JsonFields &request, const Game &game);

} // namespace tf
