#include "model/games/evopawness/zero/senses.h"

#include "model/learning/zero/agent.h"

namespace tf::evopawness {

bool Senses::isChancy(const View &view, Action action)
{
    const auto &[rules, board] = view;
    return rules.runes == RuneMode::Random
           && ((board.turn + 1) % rules.runePeriod == 0
               || (action.type == Action::Type::Move && board.runeAt(action.to) == Bonus::Unknown));
}

std::shared_ptr<const zero::SelfTaught> makeSelfTaught()
{
    return zero::makeSelfTaught<Senses>("evopawness");
}

} // namespace tf::evopawness
