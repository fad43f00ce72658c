#pragma once

#include "controllers/client/messages.h"

namespace tf {

// The parts of an update that a guest may have, as JSON and back.

QJsonObject updateJson(const message::Update &update);
/// Views are read under the update's own setup or, if it has none, under the one in force.
Expected<message::Update> updateFromJson(const QJsonObject &object, const PublicSetup &inForce,
                                         const Catalog &catalog);

} // namespace tf
