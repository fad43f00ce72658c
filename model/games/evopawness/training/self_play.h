#pragma once

#include "model/learning/recipe.h"

namespace tf::evopawness {

/// The network plays itself, under a preset or under rules changed at random. The effort is the
/// nodes of each search.
learning::Recipe trainingRecipe();

} // namespace tf::evopawness
