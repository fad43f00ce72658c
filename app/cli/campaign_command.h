#pragma once

#include "app/arguments.h"

namespace tf {

/// What `campaign GAME` does for one game. All share --json and --seed.
struct CampaignCommand
{
    QString gameId;
    void (*addOptions)(QCommandLineParser &) = nullptr;
    ExitCode (*run)(const Game &, const QCommandLineParser &) = nullptr;
};

/// Lists, proves and solves the game's missions, or those in the files that are named.
CampaignCommand missionsCommand(const QString &gameId);
/// Has a bot play runs of EvoPawness's Gauntlet.
CampaignCommand gauntletCommand();

} // namespace tf
