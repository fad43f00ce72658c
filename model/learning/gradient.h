#pragma once

#include "model/learning/example.h"
#include "model/learning/network.h"

namespace tf::learning {

/// The gradient of a network's loss over some examples, by backpropagation. The loss is the sum of
/// each head's cross-entropy times its Head::lossWeight.
class Gradient
{
public:
    /// The network must stay as it is for as long as examples are added.
    explicit Gradient(const Network &network);

    void add(const Example &example);
    const Parameters &sum() const { return m_sum; }

private:
    void backwardHead(int head, const Labels &labels);
    void backwardLayer(int index, const Input &input);
    void backwardEmbedding(int index, const Input &input);
    void backwardDense(int index);
    void backwardNeighbours(int index, const Input &input);
    void backwardPool(int index);

    const Network &m_network;
    const std::vector<Layer> &m_layers;
    /// For each dense layer, the weights from each source. The backward pass then multiplies in the
    /// same quick way as the forward one.
    std::vector<std::vector<Matrix>> m_transposed;
    Parameters m_sum;

    // The rest is scratch space for one example.
    Activations m_activations;
    Activations m_deltas; ///< The gradient of the activations.
    Matrix m_inputsByUnit;
};

} // namespace tf::learning
