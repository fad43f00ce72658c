#pragma once

#include "model/match/setup.h"
#include "views/board/rule_section.h"

namespace tf::battleship {

QList<RuleSection> rulebook(const PublicSetup &setup, const SeatView &start);

} // namespace tf::battleship
