#pragma once

#include "model/core/coach.h"
#include "model/core/game.h"

namespace tf {

class ProfileStore;

/// How often the user makes one kind of mistake.
struct MistakeTally
{
    /// The later half of the games beside the earlier half.
    enum class Trend { Unknown, Falling, Steady, Rising };

    Idea idea;
    int count = 0;
    int games = 0; ///< That were looked at.
    Trend trend = Trend::Unknown;

    /// Such as "7 times in 12 reviewed games, and getting rarer".
    QString text() const;
};

/// Takes the idea of each fault in each game, oldest game first. Gives the most frequent first.
QList<MistakeTally> tallyMistakes(const QList<QStringList> &games, const QList<Idea> &ideas);

/// The same for the user's latest reviewed games.
QList<MistakeTally> recentMistakes(ProfileStore &store, const Catalog &catalog, const Game &game);

} // namespace tf
