#include "app/cli/arena_options.h"
#include "app/cli/commands.h"
#include "app/cli/match_report.h"
#include "app/cli/progress.h"
#include "app/cli/save_claim.h"
#include "controllers/arena/arena.h"
#include "controllers/arena/run_saves.h"
#include "controllers/report/site.h"
#include "model/base/json.h"
#include "model/base/text.h"
#include "model/platform/interrupt.h"

#include <QDir>
#include <QTemporaryDir>

namespace tf {
namespace {

/// A class prints too much for one terminal, so its logs are not shown where they are saved.
ArenaLogs logsOnStandardError(const QCommandLineParser &parser, const ArenaPlan &plan)
{
    if (parser.isSet("roster") && parser.isSet("save-dir"))
        return {};
    return [&plan](int game, int player) -> LogWriter {
        return [name = Tr::tr("Game %1, %2").arg(game).arg(playerText(plan, player))](
                   const QString &line) { printAboveProgress(name + ": " + line); };
    };
}

void printResult(const QCommandLineParser &parser, ArenaPlan plan, const ArenaResult &result)
{
    plan.saveFolder = parser.value("save-dir"); // Not one that is only for the report.
    if (result.status || result.games > 0)
        print(parser.isSet("json") ? jsonText(matchJson(plan, result)) : matchTable(plan, result));
    printWarnings(result.warnings(plan));
}

ExitCode runPlan(const QCommandLineParser &parser, const ArenaPlan &plan,
                 const std::optional<Site> &site)
{
    if (parser.isSet("resume") && savedNumbers(plan).isEmpty())
        printWarnings(
            {Tr::tr("%1 has no games to resume, so the run begins").arg(plan.saveFolder)});

    const auto isInterrupted = [&] { return plan.stop.stop_requested(); };
    const int planned = plan.gameCount();
    QList<Fixture> counted;
    const auto follow = [&](const ArenaResult &soFar) {
        showProgress(soFar.games, planned);
        if (site)
            counted << soFar.latest.fixture;
    };
    const ArenaResult result =
        runArena(plan, isInterrupted, follow, logsOnStandardError(parser, plan));
    endProgress();
    printResult(parser, plan, result);
    if (!result.status)
        return report(result.status.error(), Failure);
    if (site && result.games > 0) {
        if (const Status written = site->write(plan, result, counted); !written)
            return report(written.error(), Failure);
        if (!parser.isSet("json"))
            print(Tr::tr("Reported in %1").arg(QDir(site->folder).filePath("index.html")));
    }
    return isInterrupted()
               ? report({Tr::tr("interrupted; the result is that of the finished games")}, Failure)
               : Success;
}

ExitCode runFormat(const QCommandLineParser &parser, ArenaPlan::Format format)
{
    auto plan = arenaPlanFrom(parser, format);
    if (!plan)
        return report(plan.error(), BadUsage);
    std::optional<Site> site;
    if (parser.isSet("report"))
        site = Site{parser.value("report"), parser.isSet("publish-logs")};
    if (const Status free = site ? site->check(*plan) : Status(); !free)
        return report(free.error(), Failure);

    std::optional<QTemporaryDir> scratch; // A report is made from saves.
    if (site && plan->saveFolder.isEmpty()) {
        if (!scratch.emplace().isValid())
            return report(Error{scratch->errorString()}.at(QDir::tempPath()), Failure);
        plan->saveFolder = scratch->path();
    }
    const Interrupt interrupt;
    plan->stop = interrupt.token();
    const auto claim = plan->saveFolder.isEmpty() ? SaveClaim{*plan} : SaveClaim::of(*plan);
    return claim ? runPlan(parser, claim->plan, site) : report(claim.error(), Failure);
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
            .summary = Tr::tr("Plays each bot against every other, and rates them."),
            .fewestWords = 1,
            .mostWords = 1,
            .addOptions = addOptions,
            .run = run};
}

} // namespace tf
