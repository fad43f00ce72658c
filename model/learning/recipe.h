#pragma once

#include "model/base/random.h"
#include "model/learning/network.h"
#include "model/options/rule_set.h"

#include <optional>

namespace tf::learning {

/// A position, and what a network should say of it.
struct Example
{
    Input input;
    std::vector<float> values; ///< For each head, from -1 to 1.
    /// For each node, if they are known. Only the trainer has a head for them: they teach the early
    /// layers far more than one result can.
    std::vector<float> nodeValues;
};

/// What a game supplies for its `master`'s network to learn by self-play. Python does the fitting.
/// Without rules, each game draws its own from the whole range. Any thread may play one.
struct Recipe
{
    using Rules = std::optional<RuleSet>;

    Architecture architecture;
    std::vector<Example> (*selfPlay)(const Network &network, const Rules &rules, int effort,
                                     Random random) = nullptr;
    /// The challenger's utility in one game against the holder. Seeds 2n and 2n + 1 play the same
    /// game from different seats.
    double (*contest)(const Network &challenger, const Network &holder, const Rules &rules,
                      int effort, Seed seed) = nullptr;
    int effort = 0; ///< For each action, in the game's own unit.
};

} // namespace tf::learning
