#include "model/games/evopawness/zero_features.h"

#include "model/learning/zero/agent.h"

namespace tf::evopawness {

bool ZeroFeatures::isStochastic(const View &view, Action action)
{
    const auto &[rules, board] = view;
    return rules.runes == RuneMode::Random
           && ((board.turn + 1) % rules.runePeriod == 0
               || (action.type == Action::Type::Move && board.runeAt(action.to) == Bonus::Unknown));
}

std::shared_ptr<const zero::SelfTaught> makeSelfTaught()
{
    return zero::makeSelfTaught<ZeroFeatures>("evopawness");
}

} // namespace tf::evopawness
