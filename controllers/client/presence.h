#pragma once

#include "controllers/client/knock.h"

#include <QList>
#include <QStringList>

#include <optional>

namespace tf {

inline constexpr int longestChatLine = 500;
/// The largest whole number that JSON carries exactly.
inline constexpr qint64 highestSerial = qint64(1) << 53;

enum class Attendance { Here, Invited, Away };
enum class Proposal { Takeback, Rematch };

/// Something that happens only if all the other people in the game agree.
struct Offer
{
    Proposal what = Proposal::Takeback;
    int seat = 0;
    QList<int> awaited; ///< The seats that have yet to agree.
    bool operator==(const Offer &) const = default;
};

/// What a table's owner can send to friends.
struct Invitations
{
    QStringList seats; ///< Empty for a seat that is not a remote one.
    QString watch;
    QString address; ///< Where they lead.
    QStringList ownAddresses;
    int port = 0;
    bool isListed = false; ///< On the local network, while a seat is free.
    QList<Knock> knocks;
    bool operator==(const Invitations &) const = default;
};

/// Who is at a table that several screens share, and what they are waiting for.
struct Presence
{
    QList<Attendance> seats;
    QList<int> thinking; ///< The seats that have yet to finish their turn.
    int watchers = 0;
    bool hasBegun = false;
    bool hostsRematch = false;
    std::optional<Offer> offer;

    // Each screen fills these in for itself.
    std::optional<int> ownSeat;
    bool isConnected = true;
    QString failure;    ///< Why the connection was given up, if it was.
    QStringList unsent; ///< The actions that wait for a connection.
    std::optional<Invitations> invitations;

    /// Whether an offer waits for this screen's answer.
    bool isAsked() const
    {
        return isConnected && ownSeat && offer && offer->awaited.contains(*ownSeat);
    }
    bool canOfferRematch() const
    {
        return isConnected && ownSeat && hostsRematch && !seats.contains(Attendance::Away);
    }
    bool operator==(const Presence &) const = default;
};

/// One line of chat.
struct Remark
{
    qint64 id = 0;           ///< Rises, so that a guest who returns can ask for what it missed.
    std::optional<int> seat; ///< None for a watcher's.
    QString name;
    QString text;
    bool operator==(const Remark &) const = default;
};

} // namespace tf
