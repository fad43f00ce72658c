#pragma once

#include "controllers/arena/result.h"

namespace tf {

/// Its name, or else such as "player 2".
QString playerText(const ArenaPlan &plan, int player);

QJsonObject matchJson(const ArenaPlan &plan, const ArenaResult &result);
QString matchTable(const ArenaPlan &plan, const ArenaResult &result);

} // namespace tf
