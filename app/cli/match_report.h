#pragma once

#include "controllers/arena/result.h"

namespace tf {

QJsonObject matchJson(const ArenaPlan &plan, const ArenaResult &result);
QString matchTable(const ArenaPlan &plan, const ArenaResult &result);

} // namespace tf
