#include "app/cli/arena_options.h"
#include "app/cli/commands.h"
#include "app/cli/interrupt.h"
#include "app/cli/match_report.h"
#include "app/cli/progress.h"
#include "app/cli/save_claim.h"
#include "controllers/arena/arena.h"
#include "controllers/arena/run_saves.h"
#include "model/base/json.h"
#include "model/base/text.h"

namespace tf {
namespace {

LogWriter logOnStandardError(int game, int player)
{
    return [name = Tr::tr("Game %1, player %2").arg(game).arg(player)](const QString &line) {
        printAboveProgress(name + ": " + line);
    };
}

ExitCode runFormat(const QCommandLineParser &parser, ArenaPlan::Format format)
{
    auto plan = arenaPlanFrom(parser, format);
    if (!plan)
        return report(plan.error(), BadUsage);
    const Interrupt interrupt;
    plan->stop = interrupt.token();
    const auto claim = plan->saveFolder.isEmpty() ? SaveClaim{} : SaveClaim::of(*plan);
    if (!claim)
        return report(claim.error(), Failure);
    plan->savePrefix = claim->prefix;

    if (parser.isSet("resume") && savedNumbers(*plan).isEmpty())
        printWarnings(
            {Tr::tr("%1 has no games to resume, so the run begins").arg(plan->saveFolder)});

    const auto isInterrupted = [&] { return plan->stop.stop_requested(); };
    const int planned = plan->gameCount();
    const ArenaResult result = runArena(
        *plan, isInterrupted, [&](const ArenaResult &soFar) { showProgress(soFar.games, planned); },
        logOnStandardError);
    endProgress();
    if (result.status || result.games > 0)
        print(parser.isSet("json") ? jsonText(matchJson(*plan, result))
                                   : matchTable(*plan, result));
    printWarnings(result.warnings(*plan));
    if (!result.status)
        return report(result.status.error(), Failure);
    return isInterrupted()
               ? report({Tr::tr("interrupted; the result is that of the finished games")}, Failure)
               : Success;
}

} // namespace

Command matchCommand()
{
    const auto addOptions = [](QCommandLineParser &parser) {
        addArenaOptions(parser);
        parser.addOption({"sprt",
                          Tr::tr("Stop once a sequential test can tell which of two Elo leads the "
                                 "first player has; --games is then the most to play."),
                          "ELO0,ELO1"});
    };
    const auto run = [](const QCommandLineParser &parser) {
        return runFormat(parser, ArenaPlan::Format::OneTable);
    };
    return {.name = "match",
            .synopsis = "GAME --seat PLAYER... [OPTIONS]",
            .summary = Tr::tr("Plays bots against each other, rotating them through the seats."),
            .fewestWords = 1,
            .mostWords = 1,
            .addOptions = addOptions,
            .run = run};
}

Command tournamentCommand()
{
    const auto addOptions = [](QCommandLineParser &parser) {
        addArenaOptions(parser);
        parser.addOption(
            {"gauntlet", Tr::tr("Play only the first player against each of the rest.")});
    };
    const auto run = [](const QCommandLineParser &parser) {
        return runFormat(parser, parser.isSet("gauntlet") ? ArenaPlan::Format::Gauntlet
                                                          : ArenaPlan::Format::RoundRobin);
    };
    return {.name = "tournament",
            .synopsis = "GAME --seat PLAYER... [OPTIONS]",
            .summary = Tr::tr("Plays bots against each other in pairs, and rates them."),
            .fewestWords = 1,
            .mostWords = 1,
            .addOptions = addOptions,
            .run = run};
}

} // namespace tf
