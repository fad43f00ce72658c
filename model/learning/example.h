#pragma once

#include "model/learning/input.h"

namespace tf::learning {

/// What one output of a head should be: a utility, or a chance.
struct Label
{
    int output = 0;
    float target = 0;
};

/// Outputs with no label are left out of the loss. For a softmax head, they are also left out of
/// the softmax, as illegal actions should be, and the targets add up to 1.
using Labels = std::vector<Label>;

/// A position, and what a network should say of it.
struct Example
{
    Input input;
    std::vector<Labels> labels; ///< For each head.
};

} // namespace tf::learning
