#include "model/games/evopawness/bots/sidelines.h"

#include "model/options/rule_schema.h"

namespace tf::evopawness {

ActionList sidelinesFrom(const Board &board, const Rules &rules)
{
    static const Rules rebalanced = Rules::from(*Rules::schema().preset("rebalanced"));
    if (board.turn != 1 || rules != rebalanced || board != Board::initial(rules))
        return {};
    // The soldiers that face the other two runes.
    constexpr int rank = boardSize - 2;
    return {Action::activate(squareAt(0, rank)), Action::activate(squareAt(boardSize / 2, rank))};
}

} // namespace tf::evopawness
