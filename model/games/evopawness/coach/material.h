#pragma once

#include "model/games/evopawness/rules/board.h"

// Counting pieces, which still tells better from worse where a search sees only the end.

namespace tf::evopawness {

/// In soldiers. A king is beyond counting, and has none.
int worthOf(const Piece &piece);

/// How far the seat to move is ahead, once the killing blows that pay have been struck.
int materialLead(const Board &board, const Rules &rules);

/// The evolved piece that an action leaves to be killed, with too little in return.
std::optional<Piece> pieceDroppedBy(Action action, const Board &board, const Rules &rules);

} // namespace tf::evopawness
