#pragma once

#include "model/base/random.h"
#include "model/games/battleship/rules/sea.h"

#include <optional>

// The first shots under the `original` rules, where the planner needs far longer than a turn.

namespace tf::battleship {

/// The book's next shot, in any of the sea's eight symmetries, while the game is in the book.
std::optional<Cell> bookShot(const Rules &rules, const QList<Shot> &shots, Random &random);

/// Plans the book anew, in the form that opening_book.cpp stores. Takes two minutes and up to 2
/// GiB.
QByteArray computeOpeningBook();

} // namespace tf::battleship
