#include "model/games/evopawness/engine/network.h"

namespace tf::evopawness {

const Network &Network::builtIn()
{
    static constexpr Network fitted{
#include "model/games/evopawness/engine/weights.inc"
    };
    return fitted;
}

} // namespace tf::evopawness
