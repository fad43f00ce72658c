#pragma once

#include "controllers/agents/log_filter.h"
#include "controllers/arena/game_record.h"
#include "model/match/match.h"

#include <functional>

namespace tf {

/// A game of a plan that has ended.
struct PlayedGame
{
    Fixture fixture;
    Match match;
    QList<Timing> times; ///< By seat.

    GameRecord record() const;
};

/// Blocks until the game is over, or was cancelled and is then of no use. An error if one of its
/// programs cannot start.
Expected<PlayedGame> playFixture(const ArenaPlan &plan, const Fixture &fixture,
                                 const std::function<bool()> &isCancelled,
                                 const std::function<LogWriter(int seat)> &logFor);

} // namespace tf
