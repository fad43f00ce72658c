#pragma once

#include "model/base/expected.h"
#include "model/games/evopawness/rules/action.h"

namespace tf::evopawness {

QString squareName(Square square);
QString actionText(Action action);

Expected<Square> parseSquare(const QString &name);
/// Reads lower-case text, ignoring spaces. Whether the action is legal is another question.
Expected<Action> parseAction(const QString &text);

} // namespace tf::evopawness
