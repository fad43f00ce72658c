#pragma once

#include "controllers/client/messages.h"

namespace tf {

// What a table tells a guest, as JSON. MessageReader reads it back.

/// It must be one that guests get. An update needs the game's setup.
QJsonObject messageJson(const Message &message, const PublicSetup &setup = {});

/// As much of a position as says whose turn it is, which is all that any host must send.
struct PositionHeader
{
    qint64 number = 0;
    bool isOwnTurn = false;
    bool isOver = false;
    int turn = 0;
    std::optional<int> round; ///< Only a host that answers pings has one.
};

struct PastHeader
{
};

/// What can be read of a line with no knowledge of the game; nothing, for an unknown event.
using Envelope = std::variant<std::monostate, PositionHeader, PastHeader, Presence, Remark,
                              message::Notice, message::Refused>;
Expected<Envelope> envelopeFromJson(const QJsonObject &object);

} // namespace tf
