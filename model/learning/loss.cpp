#include "model/learning/loss.h"

#include "model/statistics/sample.h"

#include <algorithm>
#include <cmath>

namespace tf::learning {
namespace {

double crossEntropyOf(Head::Kind kind, double target, double prediction)
{
    const auto term = [](double chance, double predicted) {
        return -chance * std::log(std::max(predicted, 1e-9));
    };
    if (kind == Head::Kind::Softmax)
        return term(target, prediction);
    return term((1 + target) / 2, (1 + prediction) / 2)
           + term((1 - target) / 2, (1 - prediction) / 2);
}

Loss lossOf(Head::Kind kind, const Labels &labels, std::span<const float> predictions)
{
    Loss loss;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const double error = predictions[index] - labels[index].target;
        loss.crossEntropy += crossEntropyOf(kind, labels[index].target, predictions[index]);
        loss.squaredError += error * error;
    }
    return loss;
}

} // namespace

std::vector<float> predictionsOf(const Network &network, const Activations &activations, int head,
                                 const Labels &labels)
{
    std::vector<float> outputs(labels.size());
    std::ranges::transform(labels, outputs.begin(), [&](const Label &label) {
        return network.logit(activations, head, label.output);
    });
    if (network.architecture().heads()[head].kind == Head::Kind::Softmax)
        softmax(outputs);
    else
        std::ranges::transform(outputs, outputs.begin(), utilityOfLogit);
    return outputs;
}

std::vector<Loss> lossesOf(const Network &network, std::span<const Example> examples)
{
    const std::vector<Head> &heads = network.architecture().heads();
    std::vector<Sample> crossEntropies(heads.size());
    std::vector<Sample> squaredErrors(heads.size());
    Activations activations;
    for (const Example &example : examples) {
        network.forward(example.input, activations);
        for (int head = 0; head < std::ssize(heads); ++head) {
            const Labels &labels = example.labels[head];
            if (labels.empty())
                continue;
            const Loss loss =
                lossOf(heads[head].kind, labels, predictionsOf(network, activations, head, labels));
            crossEntropies[head].add(loss.crossEntropy);
            squaredErrors[head].add(loss.squaredError);
        }
    }
    std::vector<Loss> losses(heads.size());
    for (std::size_t head = 0; head < heads.size(); ++head)
        losses[head] = {crossEntropies[head].mean(), squaredErrors[head].mean()};
    return losses;
}

} // namespace tf::learning
