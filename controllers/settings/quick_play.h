#pragma once

#include "model/base/spelling.h"
#include "model/match/setup.h"

namespace tf {

struct Career;

/// What a card on the start page begins: one human against bots.
struct QuickPlay
{
    enum class Side { Alternate, First, Second, Random };

    QString preset; ///< The game's own, or the user's.
    Level level = Level::Casual;
    Side side = Side::Alternate;

    /// As it was last chosen or, at first, the best game to begin with.
    static QuickPlay load(const Game &game);
    void save(const Game &game) const;

    /// Offers the next rival to beat, whenever that has become someone else. Until then, the
    /// user's own choice stands.
    static void followLadder(const Game &game, const Career &career);
    /// Moves an alternating side on, once a game has begun.
    static void countGame(const Game &game);

    /// The seed decides a random side.
    Expected<PublicSetup> setup(const Game &game, Seed seed, Warnings *warnings = nullptr) const;
};

/// The name of the human in such a game. With none, the seat keeps its own.
QString ownName();
void setOwnName(const QString &name);

} // namespace tf
