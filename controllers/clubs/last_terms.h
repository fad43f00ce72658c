#pragma once

#include "controllers/protocol/club/terms.h"

namespace tf {

// What the user last offered at any club, from one run to the next.

void rememberTerms(const club::Terms &terms);
/// At first, a rated game under the rules that are best to begin with.
club::Terms lastTerms(const Game &game);
/// The game of the latest, or else the first.
const Game &lastOfferedGame(const Catalog &catalog);

} // namespace tf
