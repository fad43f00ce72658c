#include "model/learning/zero/evaluator.h"

#include "model/learning/kernels.h"
#include "model/learning/vectorized.h"

namespace tf::zero {

using namespace learning;

namespace {

enum HeadIndex { UtilityHead, PolicyHead };

/// The hidden layer's dot product with the sum of some rows.
[[gnu::always_inline]] inline float logitOf(const HiddenLayer &hidden, const Matrix &weights,
                                            std::span<const std::int16_t> rows)
{
    Lanes total{};
    for (std::size_t first = 0; first < hidden.size(); first += laneCount) {
        Lanes sum{};
        Lanes lanes;
        for (const int row : rows) {
            load(lanes, weights[row], first);
            sum += lanes;
        }
        load(lanes, hidden, first);
        total += sum * lanes;
    }
    return (total[0] + total[4]) + (total[1] + total[5])
           + ((total[2] + total[6]) + (total[3] + total[7]));
}

} // namespace

Architecture architectureOf(const QString &game, int features, int actionTraits)
{
    Architecture net(
        game, {{Head::Kind::Value, "utility"}, {Head::Kind::Softmax, "policy", actionTraits}});
    const int board = net.embedding("board", features, 128);
    // Weight files name the layers, so the names must stay.
    net.dense("impression", {net.dense("hidden", {board}, 64)}, std::tuple_size_v<HiddenLayer>);
    return net;
}

float Evaluator::evaluate(const Input &input, HiddenLayer &hidden)
{
    m_network.forward(input, m_activations);
    std::ranges::copy(m_activations.back()[0], hidden.begin());
    constexpr std::array<std::int16_t, 1> onlyRow{0};
    return utilityOfLogit(logitOf(hidden, m_network.weights().head(UtilityHead), onlyRow));
}

void Evaluator::computePriors(const HiddenLayer &hidden, std::span<const ActionTraits> actions,
                              std::span<float> chances) const
{
    vectorized([&] {
        for (std::size_t index = 0; index < actions.size(); ++index)
            chances[index] = logitOf(hidden, m_network.weights().head(PolicyHead), actions[index]);
        softmax(chances);
    });
}

} // namespace tf::zero
