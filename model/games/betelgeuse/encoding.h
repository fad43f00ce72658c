#pragma once

#include "model/core/encoding.h"
#include "model/options/rule_set.h"

namespace tf::betelgeuse {

/// Trained agents depend on its layout, which docs/reference/betelgeuse.md gives.
std::unique_ptr<Encoding> makeEncoding(const RuleSet &set);

} // namespace tf::betelgeuse
