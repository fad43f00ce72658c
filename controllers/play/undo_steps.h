#pragma once

#include "model/match/match.h"

// Undo and redo move from one human decision to the next; among bots alone, by single actions.

namespace tf {

std::optional<int> previousDecision(const Match &match, Viewer viewer);
std::optional<int> nextDecision(const Match &match, Viewer viewer);

} // namespace tf
