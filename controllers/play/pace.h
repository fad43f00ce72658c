#pragma once

#include <chrono>

namespace tf {

/// How fast the program plays.
struct Pace
{
    std::chrono::milliseconds pause{300};         ///< The least time from one action to the next.
    std::chrono::milliseconds thinkingTime{1000}; ///< For a bot's whole turn.
    int threads = 1;
    std::chrono::milliseconds grace{5000}; ///< How far another program may overrun its time.
};

} // namespace tf
