#pragma once

#include "model/core/bot.h"
#include "model/games/evopawness/gauntlet/army.h"
#include "model/games/evopawness/gauntlet/run_code.h"

namespace tf::evopawness {

/// Who waits at one battle of a run, before any gifts.
struct Rival
{
    Level level = Level::Novice;
    QString warband; ///< Such as "Tusk's Brawlers".
    Army army;
};

/// Battles count from 0, and the last is the boss.
Rival rivalAt(const RunCode &code, int battle);

/// How a tier is harder than the first.
struct Tier
{
    std::array<int, battlesInARun> levels{};
    int headStart = 0; ///< The gifts that the rivals begin with.
    int extraKingHp = 0;
    int battlesPerRecruit = 1;
    QString help;
};

/// From 1.
const Tier &tierAt(int tier);

} // namespace tf::evopawness
