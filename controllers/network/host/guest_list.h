#pragma once

#include "model/match/setup.h"

namespace tf {

/// What admits someone to one seat.
struct Pass
{
    QString token;        ///< Empty for a bot's seat.
    bool isLocal = false; ///< It is used at the host's own screen.
    bool hasJoined = false;
    bool hasResult = false;

    bool isRemote() const { return !token.isEmpty() && !isLocal; }
};

/// Who may come to a hosted game.
struct GuestList
{
    QList<Pass> passes; ///< By seat.
    QString watchToken;
    int round = 0; ///< How many rematches there have been.

    static GuestList forSeats(const QList<Seat> &seats);
    /// The seat that the token admits to; none for a watcher.
    Expected<std::optional<int>> placeOf(const QString &token) const;
};

} // namespace tf
