#pragma once

#include "controllers/agents/log_filter.h"
#include "controllers/arena/game_record.h"
#include "controllers/arena/program_pool.h"
#include "model/match/match.h"

#include <QHash>
#include <QSet>

#include <functional>

namespace tf {

/// Tells an entrant's bot from a later one.
struct BotVersion
{
    QString id;
    QStringList digests;
};

/// A game of a plan that has ended.
struct PlayedGame
{
    Fixture fixture;
    Match match;
    QList<Timing> times; ///< By seat.
    QSet<int> started;   ///< The players whose turn came, less those that failed to start.
    QList<Forfeit> failedStarts;
    QList<BotVersion> versions; ///< By seat.

    GameRecord record() const;
};

/// What each entrant remembers of its series.
using Memories = QHash<int, Past>;

/// Blocks until the game is over, or was cancelled and is then of no use.
Expected<PlayedGame> playFixture(const ArenaPlan &plan, const Fixture &fixture,
                                 const Memories &memories, ProgramPool &programs,
                                 const std::function<bool()> &isCancelled,
                                 const std::function<LogWriter(int seat)> &logFor);

} // namespace tf
