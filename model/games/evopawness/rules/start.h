#pragma once

#include "model/base/expected.h"
#include "model/games/evopawness/rules/board.h"

#include <QJsonObject>

namespace tf::evopawness {

/// The board of a view that may leave out whatever is as usual: ids, the fallen, or a piece's
/// figures.
Expected<Board> readStart(const QJsonObject &view, std::optional<int> toMove, const Rules &rules);

} // namespace tf::evopawness
