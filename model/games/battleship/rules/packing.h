#pragma once

#include "model/base/expected.h"
#include "model/base/random.h"
#include "model/games/battleship/rules/ship.h"

#include <optional>

namespace tf::battleship {

/// One legal layout, always the same, or why there is none. The search is bounded.
Expected<Layout> packFleet(const Rules &rules);

/// A brief try at a tight layout that differs from call to call.
std::optional<Layout> packFleetRandomly(const Rules &rules, Random &random);

} // namespace tf::battleship
