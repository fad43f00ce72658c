#pragma once

#include "model/games/evopawness/rules/board.h"

#include <QString>

#include <vector>

namespace tf::evopawness {

/// What a forced win turns on, as the id of one of allIdeas(). Empty for a dull one, in which the
/// same blow is just repeated.
QString ideaOf(const Board &board, const Rules &rules, const std::vector<Action> &line);

/// Which kinds of piece do what in a line, wherever they stand. Mirror images have the same.
QString plotOf(Board board, const Rules &rules, const std::vector<Action> &line);

} // namespace tf::evopawness
