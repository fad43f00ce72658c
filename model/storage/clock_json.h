#pragma once

#include "model/base/json.h"

#include <chrono>

namespace tf {

QJsonArray clocksJson(const QList<std::chrono::milliseconds> &times);
/// The field "clocks", which has as many times as the fallback has.
QList<std::chrono::milliseconds> readClocks(JsonFields &fields,
                                            const QList<std::chrono::milliseconds> &fallback);

} // namespace tf
