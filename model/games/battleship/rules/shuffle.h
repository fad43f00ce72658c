#pragma once

#include "model/base/random.h"
#include "model/games/battleship/rules/ship.h"

#include <functional>
#include <span>

namespace tf::battleship {

/// Any way to lay it in an empty sea.
Ship randomShip(int length, const Rules &rules, Random &random);

/// By any of the sea's symmetries.
void mirrorRandomly(Layout &layout, const Rules &rules, Random &random);

using PlaceWeight = std::function<double(const Ship &, std::span<const Ship> others)>;

/// Moves single ships wherever they fit, by Metropolis's rule. The walk tends to the distribution
/// of the weights, or without them to the uniform one.
void stir(Layout &layout, const Rules &rules, Random &random, const PlaceWeight &weigh = {});

/// A legal layout, uniformly at random. For a fleet too crowded for that, a well-stirred one.
Layout shuffledFleet(const Rules &rules, Random &random);

} // namespace tf::battleship
