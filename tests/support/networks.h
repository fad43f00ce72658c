#pragma once

#include "model/base/random.h"
#include "model/learning/network.h"

namespace tf::test {

/// One that has learnt nothing.
inline learning::Network randomNetwork(const learning::Architecture &architecture)
{
    learning::Network network(architecture);
    Random random(1);
    for (learning::Matrix &matrix : network.weights().matrices) {
        for (float &weight : matrix.values())
            weight = float(0.2 * random.fraction() - 0.1);
    }
    return network;
}

} // namespace tf::test
