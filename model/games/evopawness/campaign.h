#pragma once

#include <memory>

namespace tf {
class Campaign;
}

namespace tf::evopawness {

/// Judges the Gauntlet's battles, and any other mission of the game: each is to be won.
std::shared_ptr<const Campaign> makeCampaign();

} // namespace tf::evopawness
