#pragma once

#include "controllers/agents/allowances.h"

namespace tf {

/// How fast the program plays.
struct Pace
{
    std::chrono::milliseconds pause{300};         ///< The least time from one action to the next.
    std::chrono::milliseconds thinkingTime{1000}; ///< For a bot's whole turn.
    int threads = 1;
    Allowances allowances;
};

} // namespace tf
