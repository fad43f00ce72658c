#pragma once

#include "controllers/protocol/club/requests.h"
#include "model/base/expected.h"

namespace tf::club {

// What a member asks of a club, as JSON and back.

QJsonObject toJson(const Request &request);
Expected<Request> readRequest(const QJsonObject &object);

} // namespace tf::club
