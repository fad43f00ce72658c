#include "model/games/evopawness/bots/network.h"

namespace tf::evopawness {

const Network &Network::builtIn()
{
    static constexpr Network fitted{
#include "model/games/evopawness/bots/weights.inc"
    };
    return fitted;
}

} // namespace tf::evopawness
