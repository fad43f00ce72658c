#include "model/games/evopawness/bots/policy_prior.h"

#include "model/base/portable_math.h"
#include "model/games/evopawness/zero/input_features.h"
#include "model/learning/weight_file.h"
#include "model/options/rule_schema.h"

#include <algorithm>

namespace tf::evopawness {

const learning::Network *PolicyPrior::networkFor(const Rules &rules)
{
    static const auto shipped = [] {
        const learning::Architecture architecture = zero::architectureOf(
            "evopawness", InputFeatures::featureCount, InputFeatures::traitCount);
        std::vector<std::pair<Rules, learning::Network>> networks;
        for (const QString preset : {"original", "rebalanced"})
            networks.emplace_back(Rules::from(*Rules::schema().preset(preset)),
                                  learning::builtInNetwork(architecture, "-zero-" + preset));
        return networks;
    }();
    // How a game began does not change what a board is worth.
    Rules trained = rules;
    trained.isShuffled = false;
    trained.manaStart = shipped.front().first.manaStart;
    trained.manaBlack = 0;
    const auto found = std::ranges::find(shipped, trained, [](auto &each) { return each.first; });
    return found == shipped.end() ? nullptr : &found->second;
}

PolicyPrior::PolicyPrior(const Rules &rules, const learning::Network &network)
    : m_evaluated{rules, {}}, m_evaluator(network)
{}

Score PolicyPrior::evaluate(const Board &board)
{
    m_evaluated.board = board;
    InputFeatures::describe(m_evaluated, m_input);
    return Evaluation::score(m_evaluator.evaluate(m_input, m_hidden));
}

void PolicyPrior::computeSurprises(const Board &board, std::span<const Action> actions,
                                   std::span<float> surprises)
{
    if (board != m_evaluated.board)
        evaluate(board);
    std::array<zero::ActionTraits, mostActions> room;
    const auto traits = std::span(room).first(actions.size());
    InputFeatures::describe(m_evaluated, actions, traits);
    m_evaluator.computePriors(m_hidden, traits, surprises);
    constexpr float leastChance = 1e-6F;
    for (float &surprise : surprises)
        surprise = -portable::log(surprise + leastChance);
}

} // namespace tf::evopawness
