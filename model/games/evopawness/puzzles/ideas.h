#pragma once

#include "model/games/evopawness/puzzles/problem.h"

#include <QStringList>

namespace tf::evopawness {

/// What a problem turns on, as ids of allIdeas(), the chief one first. Empty for a dull one, such
/// as one in which the same blow is just repeated.
QStringList themesOf(const Problem &problem, const std::vector<Action> &solution,
                     const std::vector<Action> &attack);

/// Which kinds of piece do what in a line, wherever they stand. Mirror images have the same.
QString plotOf(Board board, const Rules &rules, const std::vector<Action> &line);

} // namespace tf::evopawness
