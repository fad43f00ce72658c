#pragma once

#include "model/core/mission.h"
#include "model/match/match.h"

// A match as an attempt at a mission.

namespace tf {

/// A verdict, and the cursor that it is of.
struct Ruling
{
    Verdict verdict;
    int cursor = 0;
};

/// Whether the match has the mission's start, dice and players.
bool isAttemptAt(const Mission &mission, const Match &match);
/// Judges each position from the one at `first` to where the match stands, and stops at the first
/// verdict. Help rules out the best medal.
Ruling judgeAttempt(const Mission &mission, const Match &match, int first = 0);

/// Plays the mission's solution against its rivals, who must act as it says.
Expected<Verdict> verdictOfSolution(const Mission &mission);
/// What comes of just ending every turn, in a game that has long ones.
Verdict verdictOfWaiting(const Mission &mission);

} // namespace tf
