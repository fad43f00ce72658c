#pragma once

#include "controllers/client/messages.h"

// What a host tells a client, as JSON and back with nothing lost.

namespace tf {

QJsonObject messageJson(const Message &message);
/// Views are read under the message's own setup or, if it has none, under the one in force.
Expected<Message> messageFromJson(const QJsonObject &object, const PublicSetup &inForce,
                                  const Catalog &catalog);

} // namespace tf
