#pragma once

#include "controllers/client/requests.h"
#include "controllers/protocol/message_json.h"

namespace tf {

/// The actions that a host has yet to accept, and the position in which they were chosen.
struct Backlog
{
    PositionHeader position;
    QList<request::Play> actions;
};

} // namespace tf
