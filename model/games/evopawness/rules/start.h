#pragma once

#include "model/base/expected.h"
#include "model/base/spelling.h"
#include "model/games/evopawness/rules/board.h"

#include <QJsonObject>

namespace tf::evopawness {

KeyLayout viewKeys();

/// The board of a view that may leave out whatever is as usual: ids, the fallen, or a piece's
/// figures.
Expected<Board> readStart(const QJsonObject &view, std::optional<int> toMove, const Rules &rules);
/// The same for an editor, which takes a board that cannot be played, such as one with no king.
Expected<Board> readDraft(const QJsonObject &view, std::optional<int> toMove, const Rules &rules);

} // namespace tf::evopawness
