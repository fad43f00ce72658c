#pragma once

#include "model/learning/architecture.h"
#include "model/learning/input.h"

namespace tf::learning {

/// Each layer's output for one input. Reusing one saves allocating it.
using Activations = std::vector<Matrix>;

/// The weights of a network.
struct Parameters
{
    /// All zeros.
    explicit Parameters(const Architecture &architecture);

    /// A matrix for each layer, empty if it has no weights, and then one for each head.
    std::vector<Matrix> matrices;
    int firstHead = 0;

    /// It has a row for each input.
    Matrix &layer(int index) { return matrices[index]; }
    const Matrix &layer(int index) const { return matrices[index]; }
    /// It has a row for each output.
    Matrix &head(int index) { return matrices[firstHead + index]; }
    const Matrix &head(int index) const { return matrices[firstHead + index]; }

    bool operator==(const Parameters &) const = default;
};

/// A neural network: an architecture and its weights. Any number of threads may evaluate one.
class Network
{
public:
    /// All its weights are zero.
    explicit Network(Architecture architecture);

    const Architecture &architecture() const { return m_architecture; }
    Parameters &weights() { return m_weights; }
    const Parameters &weights() const { return m_weights; }

    void forward(const Input &input, Activations &activations) const;
    /// Outputs are computed one at a time, as a policy needs only those of the legal actions.
    float logit(const Activations &activations, int head, int output) const;

private:
    Architecture m_architecture;
    Parameters m_weights;
};

/// A value head's output, from -1 to 1.
float utilityOfLogit(float logit);
/// Turns logits into chances.
void softmax(std::span<float> logits);

} // namespace tf::learning
