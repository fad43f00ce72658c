#include "app/cli/commands.h"
#include "app/cli/interrupt.h"
#include "app/cli/match_report.h"
#include "app/cli/progress.h"
#include "app/cli/save_claim.h"
#include "model/core/json.h"
#include "model/core/seed.h"
#include "model/core/text.h"
#include "model/games/catalog.h"

namespace tf {
namespace {

void addMatchOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"seat",
         Tr::tr("A player, once for each seat: novice, casual, skilled, master, level:N or "
                "\"cmd:PROGRAM "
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
        {"startup",
         Tr::tr("The further milliseconds for a program's first answer, which are left out of its "
                "times (default 30000)."),
         "N", "30000"},
        {"save-dir", Tr::tr("Save every game in this folder, beside those of earlier matches."),
         "DIR"},
        {"json", Tr::tr("Print the result as JSON.")},
    });
    addJobsOption(parser);
    addRuleOptions(parser);
}

Expected<Setup> matchSetupFrom(const QCommandLineParser &parser)
{
    for (const QString &id : parser.values("seat")) {
        const auto player = Player::parse(id);
        if (!player)
            return Error{Tr::tr("unknown player %1; the players are novice, casual, skilled, "
                                "master, level:1 to level:10 and cmd:PROGRAM")
                             .arg(quoted(id))};
        if (player->isHuman())
            return Error{Tr::tr("a human can play only in the window")};
    }
    auto setup = setupFrom(parser, parser.positionalArguments().first());
    if (!setup)
        return setup;
    if (parser.values("seat").size() != setup->seats.size())
        return Error{Tr::tr("these rules have %n seat(s), so give --seat %n time(s)", nullptr,
                            int(setup->seats.size()))};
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
    const auto startUp = integerFrom(parser, "startup", 0, most);
    const auto jobs = jobsFrom(parser);
    const auto threads = integerFrom(parser, "threads", 1, mostThreads);
    const auto opening = parser.isSet("opening") ? integerFrom(parser, "opening", 0, most)
                                                 : ArenaPlan::usualOpening(*setup);
    for (const auto *number : {&games, &grace, &startUp, &jobs, &threads, &opening}) {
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
                     {std::chrono::milliseconds(*grace), std::chrono::milliseconds(*startUp)},
                     int(*opening),
                     int(*jobs),
                     parser.value("save-dir")};
}

LogWriter logOnStandardError(int game, int player)
{
    return [name = Tr::tr("Game %1, player %2").arg(game).arg(player)](const QString &line) {
        printAboveProgress(name + ": " + line);
    };
}

ExitCode runMatch(const QCommandLineParser &parser)
{
    auto plan = planFrom(parser);
    if (!plan)
        return report(plan.error(), BadUsage);
    const Interrupt interrupt;
    plan->limits.stop = interrupt.token();
    const auto claim = plan->saveFolder.isEmpty() ? SaveClaim{} : SaveClaim::in(plan->saveFolder);
    if (!claim)
        return report(claim.error(), Failure);
    plan->savePrefix = claim->prefix;

    const auto isInterrupted = [&] { return plan->limits.stop.stop_requested(); };
    const ArenaResult result = runArena(
        *plan, isInterrupted,
        [&](const ArenaResult &soFar) { showProgress(soFar.games, plan->games); },
        logOnStandardError);
    endProgress();
    if (result.status || result.games > 0)
        print(parser.isSet("json") ? jsonText(matchJson(*plan, result))
                                   : matchTable(*plan, result));
    if (!result.status)
        return report(result.status.error(), Failure);
    return isInterrupted()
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
