#include "model/games/betelgeuse/training/training.h"

#include "model/core/sample.h"
#include "model/games/betelgeuse/training/gradient.h"

#include <QByteArrayList>

#include <algorithm>

namespace tf::betelgeuse {
namespace {

ByTemperament errorsOf(ByTemperament suspicions, Temperament truth)
{
    constexpr float weight = 0.15F; // The utilities matter more.
    suspicions[truth] -= 1;
    for (float &error : suspicions)
        error *= -weight;
    return suspicions;
}

} // namespace

std::unique_ptr<ValueNetwork> Trainer::blank(Random random)
{
    auto network = std::make_unique<ValueNetwork>();
    for (ValueNetwork::Row &row : network->rows)
        std::ranges::generate(row, [&] { return 0.4 * (random.fraction() - 0.5); });
    for (int trip = 0; trip < ValueNetwork::distances; ++trip) {
        for (float &weight : network->rows[ValueNetwork::hearing + trip])
            weight += 1 / float(2 + trip);
    }
    return network;
}

double Trainer::fit(const std::vector<Example> &examples, qint64 steps, float rate, Random &random)
{
    constexpr int batch = 256;
    ValueNetwork::Pass pass;
    Sample squares;
    for (qint64 left = steps; left > 0; left -= batch) {
        const auto gradient = std::make_unique<Gradient>(m_network);
        for (int step = 0; step < batch; ++step) {
            const Example &example = examples[random.below(int(examples.size()))];
            m_network.read(example.portrait, pass);
            ByTemperament errors{};
            if (example.utility) {
                errors[example.rival] = *example.utility - m_network.utilities(pass)[example.rival];
                squares.add(errors[example.rival] * errors[example.rival]);
            }
            gradient->add(example.portrait, pass, errors,
                          example.isBeforeOrders
                              ? errorsOf(m_network.suspicions(pass), example.rival)
                              : ByTemperament());
        }
        descend(gradient->slopes(), rate * float(left) / float(steps));
    }
    return squares.mean();
}

void Trainer::descend(const ValueNetwork &gradient, float rate)
{
    constexpr float decay = 0.01F;
    for (std::size_t row = 0; row < gradient.rows.size(); ++row) {
        for (int unit = 0; unit < ValueNetwork::width; ++unit) {
            const float slope = gradient.rows[row][unit]
                                + 1e-6F; // Never quite 0, which would decay into slow denormals.
            const float momentum = m_momentum.rows[row][unit] +=
                0.1F * (slope - m_momentum.rows[row][unit]);
            const float variance = m_variance.rows[row][unit] +=
                0.005F * (slope * slope - m_variance.rows[row][unit]);
            m_network.rows[row][unit] +=
                rate
                * (momentum / (std::sqrt(variance) + 1e-3F) - decay * m_network.rows[row][unit]);
        }
    }
}

QByteArray sourceOf(const ValueNetwork &network)
{
    QByteArray source = "// Written by `threefronts-cli train`: ValueNetwork::rows.\n{{\n";
    for (const ValueNetwork::Row &row : network.rows) {
        QByteArrayList weights;
        for (const float weight : row)
            weights << QByteArray::number(weight, 'f', 4) + 'F';
        source += '{' + weights.join(',') + "},\n";
    }
    return source + "}}\n";
}

} // namespace tf::betelgeuse
