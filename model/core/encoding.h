#pragma once

#include "model/core/position.h"

#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

namespace tf {

/// A game under one set of rules as arrays of a fixed size, for learners. It is given only views,
/// so it cannot leak a secret. Where actions are too many to number, one is made of several
/// choices.
class Encoding
{
public:
    /// The choices made so far towards an action, each one allowed in its turn.
    using Draft = std::span<const int>;

    virtual ~Encoding() = default;

    /// Of an observation. Its last axis holds the features.
    virtual std::vector<int> shape() const = 0;
    virtual int choiceCount() const = 0;
    int observationSize() const
    {
        const std::vector<int> axes = shape();
        return std::reduce(axes.begin(), axes.end(), 1, std::multiplies());
    }

    /// Writes numbers from 0 to 1 over zeros. The view and the draft are the seat's own.
    virtual void observe(const SeatView &view, int seat, Draft draft,
                         std::span<float> observation) const = 0;
    /// What the seat to move may choose next. There is always something.
    virtual std::vector<int> choices(const SeatView &view, Draft draft) const = 0;
    /// The action, once the choices make a whole one.
    virtual std::optional<QString> action(const SeatView &view, Draft draft) const = 0;
    /// Plays that action with no text between. False if the choices do not yet make one.
    virtual bool play(Position &position, const SeatView &view, Draft draft) const = 0;
    /// A plain measure of how the seat stands, from -1 to 1, for dense rewards.
    virtual float lead(const SeatView &view, int seat) const = 0;
    /// The view as lines of text, for a terminal.
    virtual QString diagram(const SeatView &view) const = 0;
};

/// From 0 towards 1 for an amount with no useful upper bound; `typical` gives a half.
constexpr float squashed(int amount, int typical)
{
    return float(amount) / float(amount + typical);
}

/// From 0 to 1 for an amount that has a bound, which may itself be 0.
constexpr float shareOf(int amount, int most)
{
    return amount >= most ? (most > 0 ? 1.0F : 0.0F) : float(amount) / float(most);
}

} // namespace tf
