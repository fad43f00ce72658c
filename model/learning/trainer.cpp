#include "model/learning/trainer.h"

#include "model/learning/gradient.h"

#include <cmath>

namespace tf::learning {

Trainer::Trainer(Network start)
    : m_network(std::move(start)), m_momentum(m_network.architecture()),
      m_variance(m_network.architecture())
{}

void Trainer::fit(std::span<const Example> examples, qint64 draws, float rate, Random &random)
{
    constexpr int batchSize = 256;
    if (examples.empty())
        return;
    for (qint64 left = draws; left > 0; left -= batchSize) {
        Gradient gradient(m_network);
        for (int draw = 0; draw < batchSize; ++draw)
            gradient.add(examples[random.below(int(examples.size()))]);
        descend(gradient.sum(), rate * float(left) / float(draws));
    }
}

void Trainer::descend(const Parameters &gradient, float rate)
{
    constexpr float momentumRate = 0.1F;
    constexpr float varianceRate = 0.005F;
    constexpr float epsilon = 1e-3F;
    constexpr float weightDecay = 0.01F;
    constexpr float nearlyZero = 1e-6F; // With a slope of 0, the means decay into slow denormals.
    for (std::size_t matrix = 0; matrix < gradient.matrices.size(); ++matrix) {
        const std::span slopes = gradient.matrices[matrix].values();
        const std::span weights = m_network.weights().matrices[matrix].values();
        const std::span momentum = m_momentum.matrices[matrix].values();
        const std::span variance = m_variance.matrices[matrix].values();
        for (std::size_t at = 0; at < slopes.size(); ++at) {
            const float slope = slopes[at] + nearlyZero;
            momentum[at] += momentumRate * (slope - momentum[at]);
            variance[at] += varianceRate * (slope * slope - variance[at]);
            const float step = momentum[at] / (std::sqrt(variance[at]) + epsilon);
            weights[at] -= rate * (step + weightDecay * weights[at]);
        }
    }
}

} // namespace tf::learning
