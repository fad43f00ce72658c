#pragma once

#include "controllers/analysis/analysis_board.h"
#include "controllers/client/timeline.h"
#include "controllers/coach/advisor.h"
#include "controllers/coach/habit_run.h"
#include "controllers/coach/mistake_drill.h"
#include "controllers/coach/review_run.h"
#include "controllers/profile/profile.h"
#include "controllers/session/document.h"
#include "controllers/session/kept_games.h"
#include "controllers/session/launcher.h"

namespace tf {

class Achievements;
class Clubs;
class PuzzleRun;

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
    PuzzleRun &puzzles;
    AnalysisBoard &analysis;
    MistakeDrill &drill;
    HabitRun &habits;
    Profile &profile;
    Clubs &clubs;
    const Achievements &achievements;
};

} // namespace tf
