#pragma once

#include "model/core/position.h"

#include <QList>

namespace tf {

/// One action, cut down to what one viewer may know of it.
struct HistoryEntry
{
    int turn = 0;
    int seat = 0;
    QString action; ///< Empty when it is secret, or a resignation.
    std::shared_ptr<const Events> events;
    bool isResignation = false;
    bool isOnTime = false;  ///< A resignation that the clock made.
    bool isForfeit = false; ///< A resignation that a failing program was made to give.

    /// Of a resignation of any kind: a sentence, with a token for the seat.
    QString departure() const;
};

/// Brings a copy of one viewer's history up to date.
struct HistoryChange
{
    int kept = 0;              ///< How many of the earlier entries still hold.
    QList<HistoryEntry> added; ///< Shared, as it may be the whole of a long game.
};

} // namespace tf
