#pragma once

#include "model/core/expected.h"
#include "model/games/betelgeuse/rules/table.h"

namespace tf::betelgeuse {

QString actionText(const Action &action);

/// Reads lower-case text, and refuses with the reason whatever the seat to move may not do.
/// It looks only at what that seat knows, so a refusal gives nothing away.
Expected<Action> parseAction(const QString &text, const Table &table);

} // namespace tf::betelgeuse
