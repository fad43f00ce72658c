#pragma once

#include "model/games/betelgeuse/training/self_play.h"

#include <QByteArray>

namespace tf::betelgeuse {

/// Fits a network to examples with Adam, in small batches.
class Trainer
{
public:
    explicit Trainer(const ValueNetwork &start) : m_network(start) {}
    /// Small random weights, from which training can begin knowing nothing.
    static std::unique_ptr<ValueNetwork> blank(Random random);

    /// Learns from so many examples drawn at random, at a rate that falls to nothing. Gives the
    /// mean squared error of the utilities.
    double fit(const std::vector<Example> &examples, qint64 steps, float rate, Random &random);
    std::unique_ptr<ValueNetwork> network() const
    {
        return std::make_unique<ValueNetwork>(m_network);
    }

private:
    void descend(const ValueNetwork &gradient, float rate);

    ValueNetwork m_network;
    ValueNetwork m_momentum{};
    ValueNetwork m_variance{};
};

/// As duel/weights.inc holds it.
QByteArray sourceOf(const ValueNetwork &network);

} // namespace tf::betelgeuse
