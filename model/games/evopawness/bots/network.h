#pragma once

#include "model/games/evopawness/bots/features.h"
#include "model/learning/network.h"

#include <array>
#include <cstdint>

namespace tf::evopawness {

/// The evaluation's network: one hidden layer over both sides' features, and the mover's utility.
learning::Architecture networkArchitecture();

/// The network's weights rounded to small integers, which the search adds up several times as fast.
struct QuantizedNetwork
{
    static constexpr int width = 64;
    static constexpr int one = 128; ///< The weight that stands for 1.
    using Row = std::array<std::int16_t, width>;

    explicit QuantizedNetwork(const learning::Network &network);
    /// It is read when first asked for.
    static const QuantizedNetwork &builtIn();

    alignas(64) std::array<Row, Features::count> features{};
    Row bias{};
    Row output{};
};

} // namespace tf::evopawness
