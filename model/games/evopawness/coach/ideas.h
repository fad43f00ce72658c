#pragma once

#include "model/core/coach.h"

namespace tf::evopawness {

/// What the coach's reasons and the puzzles' themes are about.
QList<Idea> allIdeas();

/// Empty for an id that is not among them.
QString nameOfIdea(const QString &id);

} // namespace tf::evopawness
