#pragma once

#include "controllers/arena/plan.h"

// What the settings dialog and the Arena were last used for, from one run to the next.

namespace tf {

void rememberSetup(const PublicSetup &setup);
std::optional<PublicSetup> lastSetup(const Game &game);
/// The game of the latest setup, or else the first.
const Game &lastGame(const Catalog &catalog);

void rememberArenaPlan(const ArenaPlan &plan);
/// Its setup, number of games, time and jobs.
std::optional<ArenaPlan> lastArenaPlan(const Catalog &catalog);

} // namespace tf
