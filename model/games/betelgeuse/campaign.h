#pragma once

#include "model/core/mission.h"

namespace tf::betelgeuse {

std::shared_ptr<const Campaign> makeCampaign();

} // namespace tf::betelgeuse
