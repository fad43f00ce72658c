#include "model/games/evopawness/training/trainer.h"

#include <QByteArrayList>
#include <algorithm>
#include <cmath>

namespace tf::evopawness {
namespace {

using FloatRow = std::array<float, Network::width>;

FloatRow widened(const Network::Row &row)
{
    FloatRow floats;
    std::ranges::transform(row, floats.begin(), [](float weight) { return weight / Network::one; });
    return floats;
}

Network::Row rounded(const FloatRow &floats)
{
    Network::Row row;
    std::ranges::transform(floats, row.begin(),
                           [](float weight) { return std::lround(weight * Network::one); });
    return row;
}

void addTo(FloatRow &__restrict sum, const FloatRow &__restrict row)
{
    for (int unit = 0; unit < Network::width; ++unit)
        sum[unit] += row[unit];
}

void swapHalves(FloatRow &row)
{
    std::ranges::rotate(row, row.begin() + Network::width / 2);
}

QByteArray sourceOfRow(const Network::Row &row)
{
    QByteArrayList weights;
    for (const int weight : row)
        weights << QByteArray::number(weight);
    return '{' + weights.join(',') + "},\n";
}

} // namespace

Trainer::Trainer(const Network &start)
    : m_bias(widened(start.bias)), m_output(widened(start.output))
{
    for (const Network::Row &row : start.features)
        m_features.push_back(widened(row));
}

std::unique_ptr<Network> Trainer::blank(Random random)
{
    auto network = std::make_unique<Network>();
    for (Network::Row &row : network->features)
        std::ranges::generate(row, [&] { return random.between(-6, 6); });
    std::ranges::generate(network->output, [&] { return random.between(-32, 32); });
    return network;
}

double Trainer::fit(const std::vector<Example> &examples, qint64 steps, float rate, Random &random)
{
    const qint64 measured = steps / 10;
    double squares = 0;
    for (qint64 left = steps; left > 0; --left) {
        const float error =
            learn(examples[random.below(int(examples.size()))], rate * float(left) / float(steps));
        squares += left <= measured ? error * error : 0;
    }
    return squares / double(measured);
}

std::unique_ptr<Network> Trainer::network() const
{
    auto network = std::make_unique<Network>();
    std::ranges::transform(m_features, network->features.begin(), rounded);
    network->bias = rounded(m_bias);
    network->output = rounded(m_output);
    return network;
}

Trainer::Row Trainer::hiddenOf(const Example &example) const
{
    Row hidden{};
    for (const int side : {1, 0}) {
        for (const int feature : example.sides[side])
            addTo(hidden, m_features[feature]);
        if (side == 1)
            swapHalves(hidden);
    }
    addTo(hidden, m_bias);
    return hidden;
}

/// One step down the cross-entropy. Gives the error before it.
float Trainer::learn(const Example &example, float rate)
{
    const Row hidden = hiddenOf(example);
    float logOdds = 0;
    for (int unit = 0; unit < Network::width; ++unit)
        logOdds += std::max(0.0F, hidden[unit]) * m_output[unit];
    const float error = example.utility - std::tanh(logOdds / 2);

    Row change;
    for (int unit = 0; unit < Network::width; ++unit) {
        change[unit] = hidden[unit] > 0 ? rate * error * m_output[unit] : 0;
        m_output[unit] += rate * error * std::max(0.0F, hidden[unit]) / 4;
    }
    addTo(m_bias, change);
    for (const Features::List &side : example.sides) {
        for (const int feature : side)
            addTo(m_features[feature], change);
        swapHalves(change);
    }
    return error;
}

QByteArray sourceOf(const Network &network)
{
    QByteArray source = "// Written by `threefronts-cli train`: each feature's weights, the bias "
                        "and the output.\n{{\n";
    for (const Network::Row &row : network.features)
        source += sourceOfRow(row);
    return source + "}},\n" + sourceOfRow(network.bias) + sourceOfRow(network.output);
}

} // namespace tf::evopawness
