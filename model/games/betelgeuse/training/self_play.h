#pragma once

#include "model/games/betelgeuse/bots/value_network.h"

#include <optional>

namespace tf::betelgeuse {

/// A position from a training game, and what it proved to be worth.
struct Example
{
    Portrait portrait;
    Temperament rival = Temperament::Sharp;
    bool isBeforeOrders = false;  ///< Only then does it teach who the rival is.
    std::optional<float> utility; ///< Only if the turn's orders ended here.
};

/// Plays one duel against a rival of any temperament, under a preset or under rules changed at
/// random, trying so many changes a turn.
std::vector<Example> playForExamples(const ValueNetwork &network, qint64 changes, Random random);

} // namespace tf::betelgeuse
