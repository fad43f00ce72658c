#include "model/games/evopawness/bots/network.h"

#include "model/learning/weight_file.h"

#include <algorithm>

namespace tf::evopawness {
namespace {

QuantizedNetwork::Row quantized(std::span<const float> weights)
{
    static constexpr float largest = 1023; // Keeps the output's sum within an int.
    QuantizedNetwork::Row row;
    std::ranges::transform(weights, row.begin(), [](float weight) {
        return std::int16_t(qRound(std::clamp(weight * QuantizedNetwork::one, -largest, largest)));
    });
    return row;
}

} // namespace

learning::Architecture networkArchitecture()
{
    learning::Architecture net("evopawness", {{learning::Head::Kind::Value, "utility"}});
    net.embedding("hidden", Features::count, QuantizedNetwork::width);
    return net;
}

QuantizedNetwork::QuantizedNetwork(const learning::Network &network)
{
    const learning::Matrix &hidden = network.weights().layer(0);
    for (int feature = 0; feature < Features::count; ++feature)
        features[feature] = quantized(hidden[feature]);
    bias = quantized(hidden[Features::count]);
    output = quantized(network.weights().head(0)[0]);
}

const QuantizedNetwork &QuantizedNetwork::builtIn()
{
    static const QuantizedNetwork network(learning::builtInNetwork(networkArchitecture()));
    return network;
}

} // namespace tf::evopawness
