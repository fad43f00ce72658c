#pragma once

#include "controllers/protocol/club/messages.h"
#include "model/base/expected.h"

namespace tf::club {

// What a club tells a member, as JSON and back.

QJsonObject toJson(const Message &message);
/// Trusts nothing in the object, and makes its texts plain. Nothing, for an unknown event.
Expected<std::optional<Message>> readMessage(const QJsonObject &object);

/// What toJson() makes of a FromTable, for a line that is text already.
QByteArray lineFromTable(Id table, const QByteArray &line);

inline constexpr std::array stageIds{"signingUp", "playing", "over"};

} // namespace tf::club
