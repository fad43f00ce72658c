#pragma once

#include "model/base/random.h"
#include "model/options/rule_set.h"

namespace tf::betelgeuse {

/// The rules of one training game: mostly a preset or something near one, and the cheaper the
/// oftener.
RuleSet trainingRules(Random &random);

/// Rules from the whole range of the options, with up to so many stars.
RuleSet anyRules(Random &random, int mostStarsToDraw);

/// Long flights, even battles and a harvest in every turn, unlike any preset.
RuleSet wideSkyRules();

} // namespace tf::betelgeuse
