#pragma once

#include "model/core/encoding.h"
#include "model/options/rule_set.h"

namespace tf::betelgeuse {

struct View;

// Trained agents depend on these layouts, which docs/reference/betelgeuse.md gives.
std::unique_ptr<Encoding> makeEncoding(const RuleSet &set);
std::unique_ptr<Encoding> makeStarByStarEncoding(const RuleSet &set);

/// In stars and points, over the best rival. Fog hides neither.
float territoryLead(const View &view, int seat);

} // namespace tf::betelgeuse
