#pragma once

#include "controllers/arena/arena.h"

namespace tf {

QJsonObject matchJson(const ArenaPlan &plan, const ArenaResult &result);
QString matchTable(const ArenaPlan &plan, const ArenaResult &result);

} // namespace tf
