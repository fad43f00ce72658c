#pragma once

#include "controllers/client/requests.h"

#include <QJsonObject>

// What a client asks of its host, as JSON and back.

namespace tf {

QJsonObject requestJson(const Request &request);
Expected<Request> requestFromJson(const QJsonObject &object);

} // namespace tf
