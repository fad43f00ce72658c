#pragma once

#include "model/games/evopawness/bots/evaluation.h"
#include "model/games/evopawness/rules/board.h"

namespace tf::evopawness {

/// Whether it is a blow at the king, of which one more at most would be needed.
bool nearlyFinishesTheKing(Action action, const Board &board);

/// What an action looks worth to a beginner, who strikes whatever is in reach, marches straight
/// ahead, and has yet to learn what evolving is for.
Score appealOf(Action action, const Board &board);

/// What a beginner has an eye on.
struct Attention
{
    int pieces = piecesPerSeat; ///< Of its own. Which ones changes from turn to turn.
    int distance = boardSize;   ///< To an enemy that it could strike.
    double alertness = 1;       ///< The share of its turns in which it looks for a blow at all.
};

/// A blow within that distance that nearly finishes the king is never overlooked.
ActionList noticedAmong(ActionList actions, const Board &board, Attention attention);

} // namespace tf::evopawness
