#pragma once

#include "controllers/client/timeline.h"
#include "controllers/coach/advisor.h"
#include "controllers/coach/review_run.h"
#include "controllers/library/kept_games.h"
#include "controllers/network/network_play.h"
#include "controllers/play/document.h"
#include "controllers/play/launcher.h"

namespace tf {

/// What the window shows and drives. The application owns them all, and they outlive the window.
struct WindowControllers
{
    Client &client;
    Timeline &timeline;
    Advisor &advisor;
    ReviewRun &review;
    Document &document;
    Launcher &launcher;
    KeptGames &keptGames;
    NetworkPlay &network;
};

} // namespace tf
