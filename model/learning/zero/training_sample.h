#pragma once

#include "model/learning/zero/evaluator.h"

namespace tf::zero {

/// A result is worth this much less for each action until it comes, so that a winner gets on with
/// it.
inline constexpr float discount = 0.995F;

/// One position of self-play, and what the search made of it. The trainer reads these as bytes.
struct TrainingSample
{
    static constexpr int mostFeatures = 96;
    static constexpr int mostActions = 48; ///< Those that the search liked best.
    static constexpr std::int16_t unused = -1;

    std::array<std::array<std::int16_t, mostFeatures>, 2>
        features; ///< The mover's, then the other's.
    std::array<ActionTraits, mostActions> actions;
    std::array<float, mostActions> policy;
    float utility; ///< For the mover.

    static TrainingSample of(const learning::Input &input, std::span<const ActionTraits> actions,
                             std::span<const float> policy, float utility);
};

/// Moves each utility of a game towards those that came after it, as TD(λ) does. The result is for
/// the seat that moved last.
void applyTdLambda(std::span<TrainingSample> samples, std::span<const int> seats, float result);

} // namespace tf::zero
