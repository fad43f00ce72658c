#pragma once

#include "model/games/betelgeuse/bots/temperament.h"
#include "model/learning/network.h"

// The duelist's network, which says what temperament the rival seems to have and how the duel
// should end against each.

namespace tf::betelgeuse {

/// Each has an output for every temperament.
enum NetworkHead { UtilityHead, TemperamentHead };

/// One layer reads each star, and a second each star with its neighbours, weighted by distance.
/// Two more read a pool of those, so it suits any number of stars.
learning::Architecture networkArchitecture();
/// It is read when first asked for.
const learning::Network &builtInNetwork();

/// From -1 to 1. Against an idle rival, only a conquest counts as a win.
ByTemperament utilitiesOf(const learning::Network &network,
                          const learning::Activations &activations);
/// They hold only for a sky from before the turn's orders.
ByTemperament temperamentChancesOf(const learning::Network &network,
                                   const learning::Activations &activations);

} // namespace tf::betelgeuse
