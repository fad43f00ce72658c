#pragma once

#include "model/learning/recipe.h"

namespace tf::betelgeuse {

/// The planner plays itself and the simpler bots, under a preset or under rules changed at random.
/// The effort is the number of changes that it tries to each turn's plan.
learning::Recipe trainingRecipe();

} // namespace tf::betelgeuse
