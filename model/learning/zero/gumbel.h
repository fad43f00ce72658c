#pragma once

#include "model/base/portable_math.h"
#include "model/learning/zero/tree.h"

#include <bit>
#include <numeric>

// How self-play spends its few simulations at the root: "Policy improvement by planning with
// Gumbel" (Danihelka, Guez, Schrittwieser and Silver, 2022).

namespace tf::zero {

/// What a search of the root has to teach.
struct PolicyImprovement
{
    int chosen = 0;            ///< The edge to play.
    std::vector<float> policy; ///< For each edge.
    float utility = 0;         ///< Under that policy.
};

/// Each edge's logit, raised by what the search has found it to be worth.
template <class Edge>
std::vector<float> improvedLogits(std::span<const Edge> edges, float utilityOfUntried)
{
    constexpr float weightOfUtility = 0.25F;
    constexpr int visitsOfPrior = 50;
    const int mostVisits = std::ranges::max(edges, {}, &Edge::visits).visits;
    const float scale = weightOfUtility * float(visitsOfPrior + mostVisits);
    std::vector<float> logits(edges.size());
    std::ranges::transform(edges, logits.begin(), [&](const Edge &edge) {
        return portable::log(edge.prior)
               + scale * (edge.visits > 0 ? edge.utility : utilityOfUntried);
    });
    return logits;
}

/// The network's value, mixed with what its policy gets from the actions that were tried.
template <Features F>
float utilityOfUntried(const Tree<F> &tree)
{
    float weight = 0;
    float sum = 0;
    float visits = 0;
    for (const auto &edge : tree.edges()) {
        weight += edge.visits > 0 ? edge.prior : 0;
        sum += edge.prior * edge.utility;
        visits += float(edge.visits);
    }
    return (tree.firstUtility() + visits * sum / weight) / (1 + visits);
}

/// Draws some actions from the policy, and shares the simulations among them, dropping the worse
/// half again and again.
template <Features F>
int halveSequentially(Tree<F> &tree, int simulations, Random &random)
{
    constexpr int mostDrawn = 16;
    std::vector<float> noise(tree.edges().size());
    for (float &each : noise)
        each = float(-portable::log(-portable::log(std::max(random.fraction(), 1e-12))));
    std::vector<int> kept(noise.size());
    std::iota(kept.begin(), kept.end(), 0);
    const auto keepBest = [&](std::size_t count) {
        const std::vector<float> logits = improvedLogits(tree.edges(), 0);
        std::ranges::sort(kept, std::greater(),
                          [&](int edge) { return noise[edge] + logits[edge]; });
        kept.resize(std::min(count, kept.size()));
    };
    keepBest(std::clamp(simulations / 4, 2, mostDrawn));
    const int rounds = std::max(1, int(std::bit_width(kept.size() - 1)));
    for (int round = 0; round < rounds; ++round) {
        const int visits =
            kept.size() == 1 ? 1 : std::max(1, simulations / rounds / int(kept.size()));
        for (const int edge : kept) {
            for (int visit = 0; visit < visits; ++visit)
                tree.simulate(edge);
        }
        keepBest((kept.size() + 1) / 2);
    }
    return kept.front();
}

template <Features F>
PolicyImprovement improve(Tree<F> &tree, int simulations, Random &random)
{
    PolicyImprovement found{halveSequentially(tree, simulations, random)};
    const float untried = utilityOfUntried(tree);
    found.policy = improvedLogits(tree.edges(), untried);
    learning::softmax(found.policy);
    for (std::size_t at = 0; const auto &edge : tree.edges())
        found.utility += found.policy[at++] * (edge.visits > 0 ? edge.utility : untried);
    return found;
}

} // namespace tf::zero
