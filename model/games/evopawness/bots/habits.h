#pragma once

#include "model/games/evopawness/bots/evaluation.h"
#include "model/games/evopawness/rules/board.h"

namespace tf::evopawness {

/// Whether it is a blow at the king, of which one more at most would be needed.
bool nearlyFinishesTheKing(Action action, const Board &board);

/// What a bot will give up to play in its own style.
struct Tastes
{
    Score march = 0;  ///< For a soldier's step.
    Score strike = 0; ///< For any blow.
    Score rune = 0;   ///< For each move nearer to a rune, and twice for taking it.
    Score charge = 0; ///< For each move nearer to a blow at the king, and twice for the blow.
    Score home = 0;   ///< For not moving beyond its own three ranks.
    Score thrift = 0; ///< For not spending mana, unless it can hold no more.
    Score knight = 0; ///< For evolving into one, as are the rest.
    Score rook = 0;
    Score bishop = 0;
    Score queen = 0;

    Score of(Action action, const Board &board, const Rules &rules) const;
};

/// Without the blows at enemies more than `sight` squares away, unless there is nothing else.
ActionList noticedAmong(const ActionList &actions, int sight);

} // namespace tf::evopawness
