#pragma once

#include "model/games/evopawness/bots/features.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace tf::evopawness {

/// The weights of the evaluation: a neural network with one hidden layer.
/// Both sides share the weights of a feature. For the side that is not to move, their halves swap.
struct Network
{
    static constexpr int width = 64;
    static constexpr int one = 128; ///< The weight that stands for 1.
    using Row = std::array<std::int16_t, width>;

    std::array<Row, Features::count> features;
    Row bias;
    Row output;

    /// The one that `threefronts-cli train` fitted.
    static const Network &builtIn();
};

} // namespace tf::evopawness
