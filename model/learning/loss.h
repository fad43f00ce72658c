#pragma once

#include "model/learning/example.h"
#include "model/learning/network.h"

namespace tf::learning {

/// How far one head is from its labels: means over the examples that have any for it.
struct Loss
{
    double crossEntropy = 0; ///< What training lessens.
    double squaredError = 0;
};

/// The head's output for each of the labels, of which there must be some.
std::vector<float> predictionsOf(const Network &network, const Activations &activations, int head,
                                 const Labels &labels);

/// One for each head.
std::vector<Loss> lossesOf(const Network &network, std::span<const Example> examples);

} // namespace tf::learning
