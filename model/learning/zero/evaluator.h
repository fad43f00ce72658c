#pragma once

#include "model/learning/network.h"

namespace tf::zero {

/// What an action is, as a few of the policy's outputs. Its logit is the sum of theirs, so what is
/// learnt of one action carries over to those like it.
using ActionTraits = std::array<std::int16_t, 4>;

/// The network's last layer for one position, from which its policy can be had when it is wanted.
using HiddenLayer = std::array<float, learning::blockWidth>;

/// The one shape of a self-taught network.
learning::Architecture architectureOf(const QString &game, int features, int actionTraits);

/// Evaluates such a network, on one thread.
class Evaluator
{
public:
    explicit Evaluator(const learning::Network &network) : m_network(network) {}

    /// The utility for the side to move.
    float evaluate(const learning::Input &input, HiddenLayer &hidden);
    /// The chance that it gives each action.
    void computePriors(const HiddenLayer &hidden, std::span<const ActionTraits> actions,
                       std::span<float> chances) const;

private:
    const learning::Network &m_network;
    learning::Activations m_activations;
};

} // namespace tf::zero
