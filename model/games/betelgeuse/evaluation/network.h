#pragma once

#include "model/learning/network.h"

namespace tf::betelgeuse {

enum NetworkHead { UtilityHead, LeadHead };

/// What the network expects for a seat that has just given its orders. Both are from -1 to 1.
struct Evaluation
{
    float utility = 0; ///< How the game will end.
    float lead = 0;    ///< In production and in holding the giant, over the next dozen turns or so.

    /// What plans are ranked by. The lead tells them apart where the result seems settled, or is
    /// too far off to see.
    float merit() const { return utility + 0.3F * lead; }
};

/// One layer reads each star, and a second each star with its neighbours, weighted by distance.
/// Two more read a pool of those, so it suits any number of stars.
learning::Architecture networkArchitecture();
/// It is read when first asked for.
const learning::Network &builtInNetwork();

/// The activations are scratch space.
Evaluation evaluate(const learning::Network &network, const learning::Input &input,
                    learning::Activations &activations);

} // namespace tf::betelgeuse
