#pragma once

#include "model/match/setup.h"

class QWidget;

namespace tf {

/// Has the master bot play itself under these rules, and shows which seat wins.
void showBalanceTest(const Setup &setup, QWidget &parent);

} // namespace tf
