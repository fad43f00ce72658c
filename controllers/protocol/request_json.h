#pragma once

#include "controllers/client/requests.h"

#include <QJsonObject>

#include <array>

namespace tf {

inline constexpr int protocolVersion = 1;
inline constexpr std::array proposalIds{"takeback", "rematch"};

// What a guest asks of a table, as JSON and back.

/// It must have an `op`.
QJsonObject requestJson(const Request &request);
Expected<Request> requestFromJson(const QJsonObject &object);

} // namespace tf
