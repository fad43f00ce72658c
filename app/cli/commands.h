#pragma once

#include "app/arguments.h"

namespace tf {

/// One command of threefronts-cli.
struct Command
{
    QString name;
    QString synopsis;
    QString summary;
    int fewestWords = 0; ///< Of the arguments that are not options.
    int mostWords = 0;
    void (*addOptions)(QCommandLineParser &) = nullptr;
    ExitCode (*run)(const QCommandLineParser &) = nullptr;
};

Command rulesCommand();
Command envCommand();
Command replayCommand();
Command perftCommand();
Command matchCommand();
Command tournamentCommand();
Command hostCommand();
Command joinCommand();
Command serveCommand();
Command backupCommand();
Command reviewCommand();
Command puzzlesCommand();
Command campaignCommand();
Command profileCommand();
Command benchCommand();
Command bookCommand();
Command fitHidingCommand();

} // namespace tf
