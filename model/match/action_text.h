#pragma once

#include "model/core/position.h"

namespace tf {

inline constexpr QLatin1StringView resignWord("resign");

/// An action as it was typed, in the form that a position takes.
QString normalizedAction(const QString &text);
/// Plays such an action. A refusal also points out any letter that only looks right.
Expected<Played> playTyped(Position &position, const QString &action);

} // namespace tf
