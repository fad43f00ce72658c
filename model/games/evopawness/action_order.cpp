#include "model/games/evopawness/action_order.h"

#include <algorithm>
#include <limits>

namespace tf::evopawness {
namespace {

constexpr int mostHistory = 1 << 20;

} // namespace

void ActionOrder::sort(ActionList &actions, const Board &board,
                       std::optional<Action> remembered) const
{
    // Insertion sort: the lists are short, and equal actions keep their order on every platform.
    std::array<int, mostActions> promises;
    for (qsizetype next = 0; next < actions.size(); ++next) {
        const Action action = actions[next];
        const int value =
            action == remembered ? std::numeric_limits<int>::max() : promise(action, board);
        qsizetype place = next;
        for (; place > 0 && promises[place - 1] < value; --place) {
            promises[place] = promises[place - 1];
            actions[place] = actions[place - 1];
        }
        promises[place] = value;
        actions[place] = action;
    }
}

void ActionOrder::reward(Action action, int depth)
{
    int &history = m_history[slotOf(action)];
    history += depth * depth;
    if (history >= mostHistory) {
        for (int &each : m_history)
            each /= 2;
    }
}

int ActionOrder::promise(Action action, const Board &board) const
{
    if (action.type != Action::Type::Attack)
        return m_history[slotOf(action)];
    const int damage = board.pieceAt(action.from)->figures.atk;
    const Figures victim = board.pieceAt(action.to)->figures;
    return damage >= victim.hp ? 2 * mostHistory + victim.atk : mostHistory + damage;
}

std::size_t ActionOrder::slotOf(Action action)
{
    const int target = action.to == Square::None ? squareCount + int(action.into) : int(action.to);
    return std::size_t(action.from) * (squareCount + kindCount) + target;
}

} // namespace tf::evopawness
