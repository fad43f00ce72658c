#pragma once

#include "model/items/betelgeuse/models.h"
#include "model/items/result_summary.h"

namespace tf::betelgeuse {

/// The placings of a finished game, with what each seat built and destroyed, and its production
/// turn by turn. Nothing while the game goes on or fog still hides any of it.
std::optional<ResultSummary> chronicleOf(const Models &models);

} // namespace tf::betelgeuse
