#pragma once

#include "model/games/evopawness/training/self_play.h"

#include <QByteArray>
#include <memory>

namespace tf::evopawness {

/// Fits a network to examples by stochastic gradient descent, in floating point.
class Trainer
{
public:
    explicit Trainer(const Network &start);
    /// Small random weights, from which training can begin knowing nothing.
    static std::unique_ptr<Network> blank(Random random);

    /// Learns from so many examples drawn at random, at a rate that falls to nothing. Gives the
    /// mean squared error of the last tenth.
    double fit(const std::vector<Example> &examples, qint64 steps, float rate, Random &random);
    std::unique_ptr<Network> network() const;

private:
    using Row = std::array<float, Network::width>;

    Row hiddenOf(const Example &example) const;
    float learn(const Example &example, float rate);

    std::vector<Row> m_features;
    Row m_bias;
    Row m_output;
};

/// As engine/weights.inc holds it.
QByteArray sourceOf(const Network &network);

} // namespace tf::evopawness
