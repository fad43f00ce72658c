#pragma once

#include "model/learning/gradient.h"
#include "model/learning/trainer.h"
#include "model/learning/training.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>

namespace tf::test {

/// What training lessens.
inline double totalLoss(const learning::Network &network, const learning::Example &example)
{
    const std::vector<learning::Loss> losses = lossesOf(network, {&example, 1});
    double total = 0;
    for (std::size_t head = 0; head < losses.size(); ++head)
        total += network.architecture().heads()[head].lossWeight * losses[head].crossEntropy;
    return total;
}

/// Moves each matrix of weights a little along its gradient, and compares the change in the loss
/// with what the gradient promises. Gives the largest relative difference.
inline double worstGradientError(const learning::Network &network, const learning::Example &example)
{
    constexpr double promisedChange = 1e-4;
    learning::Gradient gradient(network);
    gradient.add(example);
    double worst = 0;
    for (std::size_t matrix = 0; matrix < gradient.sum().matrices.size(); ++matrix) {
        const std::span slopes = gradient.sum().matrices[matrix].values();
        if (slopes.empty())
            continue;
        const double squares =
            std::inner_product(slopes.begin(), slopes.end(), slopes.begin(), 1e-12);
        learning::Network moved = network;
        const std::span weights = moved.weights().matrices[matrix].values();
        for (std::size_t at = 0; at < slopes.size(); ++at)
            weights[at] += float(promisedChange * slopes[at] / squares);
        const double change = totalLoss(moved, example) - totalLoss(network, example);
        worst = std::max(worst, std::abs(change / promisedChange - 1));
    }
    return worst;
}

struct ShortTraining
{
    int effort = 0;
    int games = 0; ///< To learn from. A quarter as many more are held out.
    int draws = 0;
    float rate = 0;
};

/// A blank network's losses before and after it learns from a teacher's games, on other games.
inline std::array<std::vector<learning::Loss>, 2> heldOutLosses(const learning::Recipe &recipe,
                                                                const learning::Network &teacher,
                                                                const ShortTraining &training)
{
    Random random(1);
    const auto examplesOf = [&](int games) {
        std::vector<learning::Example> examples;
        for (int game = 0; game < games; ++game)
            std::ranges::move(recipe.play(teacher, training.effort, Random(random.next())),
                              std::back_inserter(examples));
        return examples;
    };
    const auto heldOut = examplesOf(training.games / 4);
    learning::Trainer trainer(learning::Network::random(recipe.architecture, random));
    const auto before = lossesOf(trainer.network(), heldOut);
    trainer.fit(examplesOf(training.games), training.draws, training.rate, random);
    return {before, lossesOf(trainer.network(), heldOut)};
}

} // namespace tf::test
