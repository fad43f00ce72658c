#pragma once

#include "views/board/game_page.h"

namespace tf::betelgeuse {

/// The chart of the missions, beside the briefing of the one that is chosen.
CampaignUi campaignUi();

} // namespace tf::betelgeuse
