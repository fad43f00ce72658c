#include "model/learning/network.h"

#include "model/base/portable_math.h"
#include "model/learning/kernels.h"
#include "model/learning/vectorized.h"

#include <QVarLengthArray>

#include <numeric>

namespace tf::learning {
namespace {

[[gnu::always_inline]] inline void forwardEmbedding(const Input &input, const Matrix &weights,
                                                    Matrix &output)
{
    output.reset(1, weights.columns());
    addRows(output[0], weights, input.active[1]);
    swapHalves(output[0]);
    addRows(output[0], weights, input.active[0]);
    addScaled(output[0], weights[weights.rows() - 1], 1);
}

[[gnu::always_inline]] inline void forwardDense(const Layer &layer, const Activations &activations,
                                                const Matrix &weights, Matrix &output)
{
    const Matrix &firstSource = activations[layer.sources.front()];
    if (layer.kind == Layer::Kind::Residual)
        output = firstSource;
    else
        output.reset(firstSource.rows(), layer.width);
    int firstRow = 0;
    for (const int source : layer.sources) {
        const int inputs = activations[source].columns();
        addMatrixProduct(output, activations[source], weights.slice(firstRow, inputs));
        firstRow += inputs;
    }
}

[[gnu::always_inline]] inline void forwardNeighbours(const Input &input, const Matrix &nodes,
                                                     const Matrix &weights, Matrix &output)
{
    output.reset(nodes.rows(), nodes.columns());
    constexpr std::size_t parts = blockWidth / laneCount;
    QVarLengthArray<std::pair<int, int>, 32> links; // Nodes, and their rows of weights.
    for (int node = 0; node < nodes.rows(); ++node) {
        links.clear();
        for (int other = 0; other < nodes.rows(); ++other) {
            const int distance = input.distance(node, other);
            if (distance != Input::unlinked)
                links.append({other, std::min(distance, weights.rows() - 1)});
        }
        for (int first = 0; first < nodes.columns(); first += blockWidth) {
            std::array<Lanes, parts> sums{};
            for (const auto &[other, row] : links) {
#pragma GCC unroll 4
                for (std::size_t at = 0; at < parts; ++at) {
                    Lanes units;
                    Lanes factors;
                    load(units, nodes[other], first + at * laneCount);
                    load(factors, weights[row], first + at * laneCount);
                    sums[at] += units * factors;
                }
            }
#pragma GCC unroll 4
            for (std::size_t at = 0; at < parts; ++at)
                store(sums[at], output[node], first + at * laneCount);
        }
    }
}

[[gnu::always_inline]] inline void forwardPool(const Matrix &nodes, Matrix &output)
{
    output.reset(1, 2 * nodes.columns());
    const std::span mean = output[0].first(nodes.columns());
    const std::span maximum = output[0].last(nodes.columns());
    std::ranges::copy(nodes[0], maximum.begin());
    for (int node = 0; node < nodes.rows(); ++node) {
        addScaled(mean, nodes[node], Layer::meanScale / float(nodes.rows()));
        std::ranges::transform(maximum, nodes[node], maximum.begin(),
                               [](float one, float other) { return one < other ? other : one; });
    }
}

[[gnu::always_inline]] inline void applyRelu(Matrix &activations)
{
    for (float &unit : activations.values())
        unit = unit > 0 ? unit : 0;
}

} // namespace

Parameters::Parameters(const Architecture &architecture)
    : firstHead(int(architecture.layers().size()))
{
    for (const Layer &each : architecture.layers())
        matrices.emplace_back(each.weightRows, each.width);
    for (const Head &each : architecture.heads())
        matrices.emplace_back(each.outputs, architecture.layers().back().width);
}

Network::Network(Architecture architecture)
    : m_architecture(std::move(architecture)), m_weights(m_architecture)
{}

void Network::forward(const Input &input, Activations &activations) const
{
    vectorized([&] {
        const std::vector<Layer> &layers = m_architecture.layers();
        activations.resize(layers.size());
        for (int index = 0; index < std::ssize(layers); ++index) {
            const Layer &layer = layers[index];
            const Matrix &weights = m_weights.layer(index);
            Matrix &output = activations[index];
            switch (layer.kind) {
            case Layer::Kind::NodeInput:
                output = input.nodes;
                break;
            case Layer::Kind::GlobalInput:
                output = input.global;
                break;
            case Layer::Kind::Embedding:
                forwardEmbedding(input, weights, output);
                break;
            case Layer::Kind::Dense:
            case Layer::Kind::Residual:
                forwardDense(layer, activations, weights, output);
                break;
            case Layer::Kind::Neighbours:
                forwardNeighbours(input, activations[layer.sources.front()], weights, output);
                break;
            case Layer::Kind::Pool:
                forwardPool(activations[layer.sources.front()], output);
                break;
            }
            if (layer.hasRelu())
                applyRelu(output);
        }
    });
}

float Network::logit(const Activations &activations, int head, int output) const
{
    const std::span last = activations.back()[0];
    return std::transform_reduce(last.begin(), last.end(), m_weights.head(head)[output].begin(),
                                 0.0F);
}

float utilityOfLogit(float logit)
{
    return 2 / (1 + portable::exp(-std::max(-30.0F, logit))) - 1;
}

void softmax(std::span<float> logits)
{
    const float highest = std::ranges::max(logits);
    for (float &logit : logits)
        logit = portable::exp(std::max(-20.0F, logit - highest));
    const float total = std::reduce(logits.begin(), logits.end());
    for (float &chance : logits)
        chance /= total;
}

} // namespace tf::learning
