#pragma once

#include "model/match/match.h"

// Undo and redo move from one human decision to the next; among bots alone, by single actions.

namespace tf {

std::optional<int> previousDecision(const Match &match, Viewer viewer);
std::optional<int> nextDecision(const Match &match, Viewer viewer);

/// Whether going back there would leave one human knowing another's secrets.
bool needsConsent(const Match &match, int cursor);

} // namespace tf
