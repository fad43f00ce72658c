#include "model/games/evopawness/rules/perft.h"

#include "model/games/evopawness/rules/action_applier.h"

namespace tf::evopawness {

quint64 perft(const Board &board, const Rules &rules, int depth)
{
    if (depth == 0)
        return 1;
    if (board.isOver(rules))
        return 0;
    const ActionList actions = board.legalActions(rules);
    if (depth == 1)
        return actions.size();
    quint64 count = 0;
    for (const Action action : actions)
        count += perft(boardAfter(board, rules, action), rules, depth - 1);
    return count;
}

} // namespace tf::evopawness
