#pragma once

#include "model/core/coach.h"
#include "model/match/setup.h"

namespace tf {

/// The self-taught bot whose thoughts the overlay shows: the one to move, or else any in the game.
std::optional<Player> selfTaughtIn(const PublicSetup &setup, int toMove);

/// Its favourite actions for the seat to move, with their policy and their visits.
Survey selfTaughtSurvey(const Player &player, const PublicSetup &setup, const SeatView &view,
                        int toMove, const Thinking &thinking);

} // namespace tf
