#pragma once

#include "model/games/evopawness/board.h"

#include <vector>

namespace tf::evopawness {

/// Puts the likeliest actions first, learning from the ones that have refuted others.
class ActionOrder
{
public:
    void sort(ActionList &actions, const Board &board, std::optional<Action> remembered) const;
    void reward(Action action, int depth);

private:
    int promise(Action action, const Board &board) const;
    static std::size_t slotOf(Action action);

    std::vector<int> m_history =
        std::vector<int>(std::size_t{squareCount + 1} * (squareCount + kindCount));
};

} // namespace tf::evopawness
