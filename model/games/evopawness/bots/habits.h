#pragma once

#include "model/games/evopawness/bots/evaluation.h"
#include "model/games/evopawness/rules/board.h"

namespace tf::evopawness {

/// Whether it is a blow at the king, of which one more at most would be needed.
bool nearlyFinishesTheKing(Action action, const Board &board);

/// What an action looks worth to a beginner, who strikes whatever is in reach, marches straight
/// ahead, and has yet to learn what evolving is for.
Score appealOf(Action action, const Board &board);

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
