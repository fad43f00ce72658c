#pragma once

#include "model/base/json.h"

#include <array>

namespace tf {

inline constexpr int longestChatLine = 500;

enum class Presence { Here, Invited, Away };
enum class Proposal { Takeback, Rematch };
inline constexpr std::array proposalIds{"takeback", "rematch"};

/// Something that happens only if all the other people in the game agree.
struct Offer
{
    Proposal what = Proposal::Takeback;
    int seat = 0;
    QList<int> awaited; ///< The seats that have yet to agree.

    bool operator==(const Offer &) const = default;
};

/// Who is at a hosted game, and what they are waiting for.
struct Company
{
    QList<Presence> presence; ///< By seat.
    QList<int> thinking;      ///< The seats that have yet to finish their turn.
    int watchers = 0;
    bool hasBegun = false;
    bool hostsRematch = false;
    std::optional<Offer> offer;

    QJsonObject toJson() const;
    static Company read(JsonFields &fields, int seatCount);

    bool operator==(const Company &) const = default;
};

/// One line of chat.
struct Remark
{
    qint64 id = 0;           ///< Rises, so that a guest who returns can ask for what it missed.
    std::optional<int> seat; ///< None for a watcher's.
    QString name;
    QString text;

    QJsonObject toJson() const;
    static Remark read(JsonFields &fields, int seatCount);

    bool operator==(const Remark &) const = default;
};

/// The largest whole number that JSON carries exactly.
inline constexpr qint64 highestSerial = qint64(1) << 53;

} // namespace tf
