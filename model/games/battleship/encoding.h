#pragma once

#include "model/core/encoding.h"
#include "model/options/rule_set.h"

namespace tf::battleship {

/// Trained agents depend on its layout, which docs/reference/battleship.md gives.
std::unique_ptr<Encoding> makeEncoding(const RuleSet &set);

} // namespace tf::battleship
