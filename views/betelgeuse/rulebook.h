#pragma once

#include "model/core/setup.h"
#include "views/board/rule_section.h"

namespace tf::betelgeuse {

QList<RuleSection> rulebook(const Setup &setup);

} // namespace tf::betelgeuse
