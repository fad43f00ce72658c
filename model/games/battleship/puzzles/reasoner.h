#pragma once

#include "model/games/battleship/rules/sea.h"

#include <optional>

namespace tf::battleship {

/// Finds every cell of a hidden fleet as a person would, with no guess and no long search. It looks
/// for cells that all the places left for a ship or a hit have in common. Only when stuck does it
/// suppose a ship somewhere, to see whether that at once leaves no room for another.
///
/// Gives how often it was stuck, or nothing if that was more than `most` or did not help. The sea
/// has at most 100 cells, and no ship in it is sunk.
std::optional<int> suppositionsToSolve(const Rules &rules, const QList<Shot> &shots, int most);

} // namespace tf::battleship
