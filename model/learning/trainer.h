#pragma once

#include "model/learning/example.h"
#include "model/learning/network.h"

namespace tf::learning {

/// Fits a network to examples in minibatches, with Adam and weight decay.
class Trainer
{
public:
    explicit Trainer(Network start);

    /// Learns from so many examples drawn at random, at a rate that falls to nothing.
    void fit(std::span<const Example> examples, qint64 draws, float rate, Random &random);
    const Network &network() const { return m_network; }

private:
    void descend(const Parameters &gradient, float rate);

    Network m_network;
    Parameters m_momentum;
    Parameters m_variance;
};

} // namespace tf::learning
