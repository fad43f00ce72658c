#pragma once

#include "model/core/player.h"

namespace tf {

/// A player in the arena, with its own budget.
struct Entrant
{
    static constexpr int longestName = 60;

    Player player;
    Thinking limits;
    QString name;   ///< Empty if it was given none.
    QString folder; ///< Where its program runs. Empty for the current one.

    /// Reads "PLAYER" or "NAME=PLAYER".
    static Expected<Entrant> parse(const QString &text);
    static Expected<Entrant> named(const QString &name, const QString &playerId);

    /// Its name, or else its player's id.
    QString label() const { return name.isEmpty() ? player.id() : name; }
    /// Another program is given a time even where the built-in bots count nodes.
    bool isTimed() const { return player.isProgram() || !limits.nodes; }
};

/// That a reader can tell the named ones apart.
Status checkNames(const QList<Entrant> &entrants);

} // namespace tf
