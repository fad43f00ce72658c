#pragma once

#include "controllers/network/guest/backlog.h"
#include "controllers/protocol/club/messages.h"

#include <QDateTime>

namespace tf {

/// One of a member's games, and what it takes to make a move there with no connection.
struct ClubGame
{
    club::Card card;
    QDateTime deadline;         ///< When the member's time runs out, if it is running.
    QJsonObject cachedPosition; ///< As it was last seen on the member's turn.
    Backlog backlog;

    static Expected<ClubGame> decode(const QByteArray &bytes);
    QByteArray encode() const;

    /// Whether the cached position is the one in which the member is to move.
    bool hasPosition() const;
    bool hasUnsentActions() const { return !backlog.actions.isEmpty(); }
};

} // namespace tf
