#pragma once

#include <chrono>

namespace tf {

/// The time that another program is given beyond that of its turn.
struct Allowances
{
    std::chrono::milliseconds grace{5000}; ///< For any answer.
    std::chrono::milliseconds startUp{
        30'000}; ///< For its first as well, and left out of its times.
};

} // namespace tf
