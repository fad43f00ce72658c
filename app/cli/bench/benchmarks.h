#pragma once

#include <QString>

namespace tf {

struct BenchOptions
{
    bool isFull = false; ///< Large samples, which take minutes.
    int jobs = 1;
};

void benchBattleship(const BenchOptions &options);

} // namespace tf
