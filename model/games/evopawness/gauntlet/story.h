#pragma once

#include "model/games/evopawness/gauntlet/run.h"

// A run in the player's language.

namespace tf::evopawness {

/// How it stands or ended, such as "Battle 3 of 8".
QString headlineOf(const Run &run);
/// What one battle did to the army, such as "Won in 14 moves. You lost a knight."
QString accountOf(const Run::Chapter &chapter);
/// A paragraph for each battle, and a last one about the run as a whole.
QStringList storyOf(const Run &run);

} // namespace tf::evopawness
