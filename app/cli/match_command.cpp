#include "app/cli/commands.h"
#include "app/cli/match_report.h"
#include "app/cli/progress.h"
#include "model/core/json.h"
#include "model/core/seed.h"
#include "model/core/text.h"
#include "model/games/catalog.h"

#include <QDir>

#include <atomic>
#include <csignal>

namespace tf {
namespace {

std::atomic<bool> wasInterrupted = false;

void addMatchOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"seat",
         Tr::tr("A player, once for each seat: novice, casual, skilled, master or \"cmd:PROGRAM "
                "ARGS\"."),
         "PLAYER"},
        {"games", Tr::tr("How many to play (default 100)."), "N", "100"},
        {"ms", Tr::tr("Each bot's time for a turn (default 20)."), "N", "20"},
        {"nodes",
         Tr::tr(
             "A built-in bot's work for an action, in place of time. Makes the match repeatable."),
         "N"},
        {"threads", Tr::tr("The most threads that a built-in bot may think on (default 1)."), "N",
         "1"},
        {"seed", Tr::tr("Decides the luck of every game (default 0)."), "N", "0"},
        {"opening",
         Tr::tr("Begin each game with this many random actions (default: the game's own)."), "N"},
        {"grace", Tr::tr("The milliseconds by which a program may overrun (default 5000)."), "N",
         "5000"},
        {"save-dir", Tr::tr("Save every game in this folder."), "DIR"},
        {"json", Tr::tr("Print the result as JSON.")},
    });
    addJobsOption(parser);
    addRuleOptions(parser);
}

Expected<Setup> matchSetupFrom(const QCommandLineParser &parser)
{
    auto setup = setupFrom(parser, parser.positionalArguments().first());
    if (!setup)
        return setup;
    if (parser.values("seat").size() != setup->seats.size())
        return Error{Tr::tr("these rules have %n seat(s), so give --seat %n time(s)", nullptr,
                            int(setup->seats.size()))};
    if (std::ranges::count(setup->seats, Player{}, &Seat::player) > 0)
        return Error{Tr::tr("a human can play only in the window")};
    return setup;
}

Expected<ArenaPlan> planFrom(const QCommandLineParser &parser)
{
    const auto setup = matchSetupFrom(parser);
    if (!setup)
        return setup.error();
    constexpr qint64 most = 1'000'000'000;
    const auto games = integerFrom(parser, "games", 1, most);

    const auto grace = integerFrom(parser, "grace", 0, most);
    const auto jobs = jobsFrom(parser);
    const auto threads = integerFrom(parser, "threads", 1, mostThreads);
    const auto opening = parser.isSet("opening") ? integerFrom(parser, "opening", 0, most)
                                                 : setup->game->openingActions;
    for (const auto *number : {&games, &grace, &jobs, &threads, &opening}) {
        if (!*number)
            return number->error();
    }
    auto limits = thinkingFrom(parser);
    if (!limits)
        return limits.error();
    limits->threads = int(*threads);
    return ArenaPlan{*setup,
                     int(*games),
                     *limits,
                     std::chrono::milliseconds(*grace),
                     int(*opening),
                     int(*jobs),
                     parser.value("save-dir")};
}

ExitCode runMatch(const QCommandLineParser &parser)
{
    const auto plan = planFrom(parser);
    if (!plan)
        return report(plan.error(), BadUsage);
    if (!plan->saveFolder.isEmpty() && !QDir().mkpath(plan->saveFolder))
        return report({Tr::tr("cannot create the folder %1").arg(plan->saveFolder)}, Failure);

    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { wasInterrupted = true; });
    const ArenaResult result = runArena(
        *plan, [] { return wasInterrupted.load(); },
        [&](const ArenaResult &soFar) { showProgress(soFar.games, plan->games); });
    endProgress();
    print(parser.isSet("json") ? jsonText(matchJson(*plan, result)) : matchTable(*plan, result));
    if (!result.saving)
        return report(result.saving.error(), Failure);
    return wasInterrupted
               ? report({Tr::tr("interrupted; the result is that of the finished games")}, Failure)
               : Success;
}

} // namespace

Command matchCommand()
{
    return {.name = "match",
            .synopsis = "GAME --seat PLAYER... [OPTIONS]",
            .summary = Tr::tr("Plays bots against each other, rotating them through the seats."),
            .fewestWords = 1,
            .mostWords = 1,
            .addOptions = addMatchOptions,
            .run = runMatch};
}

} // namespace tf
