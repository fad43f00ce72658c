#pragma once

#include "controllers/arena/plan.h"

namespace tf {

/// The plan as it goes on from the saves that have its prefix: with the players in the order in
/// which they entered, any new ones as late entrants, and the run's seed in place of a drawn one.
/// Refuses saves that were made under other settings.
Expected<ArenaPlan> planToResume(ArenaPlan plan);

/// Whether such a plan has an entrant that none of its saves knows of.
bool hasNewcomers(const ArenaPlan &plan);

} // namespace tf
