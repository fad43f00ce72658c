#include "model/learning/gradient.h"

#include "model/learning/kernels.h"
#include "model/learning/loss.h"
#include "model/learning/vectorized.h"

namespace tf::learning {
namespace {

void transpose(const Matrix &matrix, int firstRow, int count, Matrix &result)
{
    result.reset(matrix.columns(), count);
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < matrix.columns(); ++column)
            result[column][row] = matrix[firstRow + row][column];
    }
}

void backwardRelu(const Matrix &activations, Matrix &deltas)
{
    std::ranges::transform(activations.values(), deltas.values(), deltas.values().begin(),
                           [](float unit, float delta) { return unit > 0 ? delta : 0; });
}

} // namespace

Gradient::Gradient(const Network &network)
    : m_network(network), m_layers(network.architecture().layers()), m_transposed(m_layers.size()),
      m_sum(network.architecture()), m_deltas(m_layers.size())
{
    for (int index = 0; index < std::ssize(m_layers); ++index) {
        const Layer &layer = m_layers[index];
        if (layer.kind != Layer::Kind::Dense && layer.kind != Layer::Kind::Residual)
            continue;
        int firstRow = 0;
        for (const int source : layer.sources) {
            const int inputs = m_layers[source].width;
            transpose(network.weights().layer(index), firstRow, inputs,
                      m_transposed[index].emplace_back());
            firstRow += inputs;
        }
    }
}

void Gradient::add(const Example &example)
{
    m_network.forward(example.input, m_activations);
    for (std::size_t index = 0; index < m_layers.size(); ++index)
        m_deltas[index].reset(m_activations[index].rows(), m_activations[index].columns());
    for (int head = 0; head < std::ssize(example.labels); ++head) {
        if (!example.labels[head].empty())
            backwardHead(head, example.labels[head]);
    }
    for (int index = int(m_layers.size()) - 1; index >= 0; --index)
        backwardLayer(index, example.input);
}

void Gradient::backwardHead(int head, const Labels &labels)
{
    const Head &definition = m_network.architecture().heads()[head];
    // A utility spans twice the range of the chance that the cross-entropy is taken of.
    const float scale = definition.lossWeight / (definition.kind == Head::Kind::Value ? 2.0F : 1);
    const std::vector<float> predictions = predictionsOf(m_network, m_activations, head, labels);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const auto [output, target] = labels[index];
        const float delta = scale * (predictions[index] - target);
        addScaled(m_sum.head(head)[output], m_activations.back()[0], delta);
        addScaled(m_deltas.back()[0], m_network.weights().head(head)[output], delta);
    }
}

VECTORIZED void Gradient::backwardLayer(int index, const Input &input)
{
    if (m_layers[index].hasRelu())
        backwardRelu(m_activations[index], m_deltas[index]);
    switch (m_layers[index].kind) {
    case Layer::Kind::NodeInput:
    case Layer::Kind::GlobalInput:
        break;
    case Layer::Kind::Embedding:
        backwardEmbedding(index, input);
        break;
    case Layer::Kind::Dense:
    case Layer::Kind::Residual:
        backwardDense(index);
        break;
    case Layer::Kind::Neighbours:
        backwardNeighbours(index, input);
        break;
    case Layer::Kind::Pool:
        backwardPool(index);
        break;
    }
}

void Gradient::backwardEmbedding(int index, const Input &input)
{
    Matrix &sum = m_sum.layer(index);
    const std::span delta = m_deltas[index][0];
    addScaled(sum[sum.rows() - 1], delta, 1);
    for (const auto &side : input.active) {
        for (const int feature : side)
            addScaled(sum[feature], delta, 1);
        swapHalves(delta);
    }
}

void Gradient::backwardDense(int index)
{
    const Layer &layer = m_layers[index];
    const Matrix &deltas = m_deltas[index];
    int firstRow = 0;
    for (std::size_t nth = 0; nth < layer.sources.size(); ++nth) {
        const int source = layer.sources[nth];
        const Matrix &inputs = m_activations[source];
        transpose(inputs, 0, inputs.rows(), m_inputsByUnit);
        addMatrixProduct(m_sum.layer(index), m_inputsByUnit, deltas.values(), firstRow);
        if (!m_layers[source].isInput())
            addMatrixProduct(m_deltas[source], deltas, m_transposed[index][nth].values());
        firstRow += inputs.columns();
    }
    if (layer.kind == Layer::Kind::Residual)
        addScaled(m_deltas[layer.sources.front()].values(), deltas.values(), 1);
}

void Gradient::backwardNeighbours(int index, const Input &input)
{
    const int source = m_layers[index].sources.front();
    const Matrix &weights = m_network.weights().layer(index);
    const Matrix &deltas = m_deltas[index];
    for (int node = 0; node < deltas.rows(); ++node) {
        for (int other = 0; other < deltas.rows(); ++other) {
            if (other == node)
                continue;
            const int row = input.distanceRow(node, other, weights);
            addProducts(m_sum.layer(index)[row], deltas[node], m_activations[source][other]);
            addProducts(m_deltas[source][other], deltas[node], weights[row]);
        }
    }
}

void Gradient::backwardPool(int index)
{
    const int source = m_layers[index].sources.front();
    const Matrix &nodes = m_activations[source];
    const std::span maximum = m_activations[index][0].last(nodes.columns());
    const std::span meanDelta = m_deltas[index][0].first(nodes.columns());
    const std::span maximumDelta = m_deltas[index][0].last(nodes.columns());
    for (int node = 0; node < nodes.rows(); ++node) {
        const std::span delta = m_deltas[source][node];
        addScaled(delta, meanDelta, Layer::meanScale / float(nodes.rows()));
        for (int unit = 0; unit < nodes.columns(); ++unit)
            delta[unit] += nodes[node][unit] == maximum[unit] ? maximumDelta[unit] : 0;
    }
}

} // namespace tf::learning
