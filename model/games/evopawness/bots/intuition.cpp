#include "model/games/evopawness/bots/intuition.h"

#include "model/games/evopawness/zero/description.h"
#include "model/learning/weight_file.h"
#include "model/options/rule_schema.h"

#include <algorithm>
#include <cmath>

namespace tf::evopawness {

const learning::Network *Intuition::networkFor(const Rules &rules)
{
    static const auto shipped = [] {
        const learning::Architecture architecture =
            zero::architectureOf("evopawness", Description::featureCount, Description::traitCount);
        std::vector<std::pair<Rules, learning::Network>> networks;
        for (const Preset &preset : Rules::schema().presets)
            networks.emplace_back(Rules::from(preset.rules),
                                  learning::builtInNetwork(architecture, "-zero-" + preset.id));
        return networks;
    }();
    const auto found = std::ranges::find(shipped, rules, [](auto &each) { return each.first; });
    return found == shipped.end() ? nullptr : &found->second;
}

Intuition::Intuition(const Rules &rules, const learning::Network &network)
    : m_judged{rules, {}}, m_brain(network)
{}

Score Intuition::judge(const Board &board)
{
    m_judged.board = board;
    Description::describe(m_judged, m_input);
    return Evaluation::score(m_brain.judge(m_input, m_impression));
}

void Intuition::weigh(const Board &board, std::span<const Action> actions,
                      std::span<float> surprises)
{
    if (board != m_judged.board)
        judge(board);
    std::array<zero::ActionTraits, mostActions> room;
    const auto traits = std::span(room).first(actions.size());
    Description::describe(m_judged, actions, traits);
    m_brain.weigh(m_impression, traits, surprises);
    constexpr float leastChance = 1e-6F;
    for (float &surprise : surprises)
        surprise = -std::log(surprise + leastChance);
}

} // namespace tf::evopawness
