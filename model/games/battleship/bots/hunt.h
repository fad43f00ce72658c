#pragma once

#include "model/core/bot.h"
#include "model/games/battleship/bots/knowledge.h"
#include "model/games/battleship/bots/prior.h"

#include <algorithm>

namespace tf::battleship {

/// What a shooter expects of the fleet that it hunts.
struct Belief
{
    Prior prior;
    /// The chance that the rival hides against this very shooter, which must then be hard to read.
    double wariness = 0;
};

/// The candidate that scores highest; among equals, any.
template <class Score>
Cell bestCandidate(const Knowledge &known, Random &random, Score score)
{
    std::vector<Cell> cells = known.candidates();
    random.shuffle(cells);
    return std::ranges::max(cells, {}, score);
}

/// Counts the ways in which each ship by itself could cover each cell, favouring those through
/// hits.
Cell aimByDensity(const Knowledge &known, const Prior &prior, Random &random);

/// The likeliest cell given the whole fleet, with leanings that the benchmark shows to save shots.
/// Where the fleets can be listed, and it need not be wary, it plans to the end.
Cell aimByPosterior(const Knowledge &known, const Belief &belief, const Thinking &thinking,
                    Random &random, Budget &budget);

} // namespace tf::battleship
