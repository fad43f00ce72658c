#include "app/cli/arena_options.h"

#include "controllers/entrants/roster.h"
#include "model/base/seed.h"
#include "model/base/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tf {
namespace {

constexpr qint64 largestArenaNumber = 1'000'000'000;

/// Whether a comma in the option's value could as well part thousands as players. Turns of ten
/// seconds are too rare in a match to doubt a plain 20,200.
bool looksLikeThousands(const QString &option, const QString &value)
{
    static const QRegularExpression thousands(R"(^\s*(\d{1,3})(,\d{3})+\s*$)");
    const QRegularExpressionMatch match = thousands.match(value);
    return match.hasMatch() && (option != "ms" || match.capturedLength(1) == 1);
}

/// One number for all the players, or one for each.
Expected<QList<qint64>> budgetsFrom(const QCommandLineParser &parser, const QString &option,
                                    qint64 maximum, qsizetype players)
{
    QList<qint64> budgets;
    for (const QString &text : parser.value(option).split(u',')) {
        // In 20,000 it is not plain whether the comma parts players or thousands.
        if (!budgets.isEmpty() && text.size() == 3 && text.startsWith(u'0'))
            return Error{Tr::tr("--%1 takes a comma only between players' numbers, not as in %2")
                             .arg(option, quoted(parser.value(option)))};
        const auto budget = integerIn(text, option, 1, maximum);
        if (!budget)
            return budget.error();
        budgets << *budget;
    }
    if (budgets.size() == 1)
        return QList<qint64>(players, budgets.first());
    if (const QString value = parser.value(option); looksLikeThousands(option, value))
        printWarnings({Tr::tr("--%1 %2 is read as a number for each player: %3. For one number, "
                              "write %4")
                           .arg(option, value, value.split(u',').join(Tr::tr(" and ")),
                                QString(value).remove(u','))});
    if (budgets.size() != players)
        return Error{Tr::tr("--%1 takes one number, or one for each of the %2 players, not %3")
                         .arg(option)
                         .arg(players)
                         .arg(budgets.size())};
    return budgets;
}

/// Those of --seat, and then those of --roster.
Expected<QList<Entrant>> playersFrom(const QCommandLineParser &parser)
{
    QList<Entrant> entrants;
    for (const QString &seat : parser.values("seat")) {
        const auto entrant = Entrant::parse(seat);
        if (!entrant)
            return entrant.error();
        entrants << *entrant;
    }
    for (const QString &path : parser.values("roster")) {
        Warnings warnings;
        const auto listed = loadRoster(path, &warnings);
        if (!listed)
            return listed.error();
        printWarnings(warnings);
        entrants += *listed;
    }
    return entrants;
}

Expected<QList<Entrant>> entrantsFrom(const QCommandLineParser &parser)
{
    auto entrants = playersFrom(parser);
    if (!entrants)
        return entrants;
    const qsizetype count = entrants->size();
    const auto times = budgetsFrom(parser, "ms", largestArenaNumber, count);
    const auto nodes =
        parser.isSet("nodes")
            ? budgetsFrom(parser, "nodes", largestArenaNumber * largestArenaNumber, count)
            : QList<qint64>();
    const auto threads = integerFrom(parser, "threads", 1, mostThreads);
    if (!times || !nodes || !threads)
        return !times ? times.error() : !nodes ? nodes.error() : threads.error();
    for (qsizetype index = 0; index < count; ++index) {
        (*entrants)[index].limits = {.time = std::chrono::milliseconds(times->at(index)),
                                     .nodes = nodes->isEmpty() ? std::nullopt
                                                               : std::optional(nodes->at(index)),
                                     .threads = int(*threads)};
    }
    return entrants;
}

Status checkCompanions(const QCommandLineParser &parser)
{
    const std::initializer_list<std::pair<const char *, const char *>> needs{
        {"memory", "sandbox"},
        {"share", "sandbox"},
        {"hide", "sandbox"},
        {"publish-logs", "report"}};
    for (const auto &[option, needed] : needs) {
        if (parser.isSet(option) && !parser.isSet(needed))
            return Error{Tr::tr("--%1 needs --%2").arg(option, needed)};
    }
    if (parser.isSet("changed") && !parser.isSet("resume") && !parser.isSet("shard"))
        return Error{Tr::tr("--changed needs --resume")};
    if (parser.isSet("clock") && parser.isSet("grace"))
        return Error{Tr::tr("--grace has no use with --clock, where the time left is the limit")};
    if (parser.isSet("roster") && parser.isSet("shard") && !parser.isSet("seed"))
        return Error{
            Tr::tr("the shards of a roster's run need --seed, or each would draw its own")};
    if (parser.isSet("report") && parser.value("report").isEmpty())
        return Error{Tr::tr("--report needs the name of a folder")};
    return {};
}

Status readClock(const QCommandLineParser &parser, ArenaPlan &plan)
{
    if (!parser.isSet("clock"))
        return {};
    const auto clock = TimeControl::parse(parser.value("clock"));
    if (!clock)
        return clock.error().at("--clock");
    plan.setup.clock = *clock;
    for (Entrant &entrant : plan.entrants) {
        if (!parser.isSet("ms")) // The clock alone then says what a turn may take.
            entrant.limits.time = clock->time + clock->increment;
    }
    return {};
}

Status readPrograms(const QCommandLineParser &parser, ArenaPlan &plan)
{
    constexpr int leastMiB = 16;
    const auto kept = integerFrom(parser, "keep-alive", 0, ArenaPlan::mostEntrants);
    const auto memory = integerFrom(parser, "memory", leastMiB, largestArenaNumber);
    if (!kept || !memory)
        return kept ? memory.error() : kept.error();
    for (const QString &path : parser.values("hide")) {
        if (!QFileInfo::exists(path))
            return Error{Tr::tr("there is no %1 to hide").arg(path)};
    }
    plan.mostKeptAlive = int(*kept);
    plan.privatePaths = parser.values("roster") + parser.values("report") + parser.values("hide");
    if (parser.isSet("sandbox"))
        plan.sandbox = Sandbox{int(*memory), parser.values("share")};
    return {};
}

Status readChanged(const QCommandLineParser &parser, ArenaPlan &plan)
{
    if (!parser.isSet("changed"))
        return {};
    const QString choice = parser.value("changed");
    if (choice != "replay" && choice != "keep")
        return Error{Tr::tr("--changed takes replay or keep, not %1").arg(quoted(choice))};
    plan.changedBots =
        choice == "keep" ? ArenaPlan::ChangedBots::Keep : ArenaPlan::ChangedBots::Replay;
    return {};
}

Status readNumbers(const QCommandLineParser &parser, ArenaPlan &plan)
{
    const auto games = integerFrom(parser, "games", 1, ArenaPlan::mostGames);
    const auto grace = integerFrom(parser, "grace", 0, largestArenaNumber);
    const auto startUp = integerFrom(parser, "startup", 0, largestArenaNumber);
    const auto series = integerFrom(parser, "series", 1, ArenaPlan::longestSeries);
    const auto jobs = jobsFrom(parser);
    const auto opening = parser.isSet("opening")
                             ? integerFrom(parser, "opening", 0, largestArenaNumber)
                             : ArenaPlan::usualOpening(plan.setup);
    for (const auto *number : {&games, &series, &grace, &startUp, &jobs, &opening}) {
        if (!*number)
            return number->error();
    }
    const auto seed = parseSeed(parser.value("seed"));
    if (!seed)
        return seed.error();
    plan.hasDrawnSeed = parser.isSet("roster") && !parser.isSet("seed");
    plan.setup.seed = plan.hasDrawnSeed ? freshSeed() : *seed;
    plan.games = int(*games);
    plan.setSeries(int(*series));
    plan.allowances = {std::chrono::milliseconds(*grace), std::chrono::milliseconds(*startUp)};
    plan.jobs = int(*jobs);
    plan.openingActions = int(*opening);
    return {};
}

Status readRunning(const QCommandLineParser &parser, ArenaPlan &plan)
{
    const auto shard = Shard::parse(parser.value("shard"));
    if (!shard)
        return shard.error().at("--shard");
    plan.shard = *shard;
    plan.saveFolder = parser.value("save-dir");
    if (parser.isSet("resume") && plan.saveFolder.isEmpty())
        return Error{Tr::tr("--resume needs --save-dir, to say where the games are")};
    plan.resumes = !plan.saveFolder.isEmpty() && (parser.isSet("resume") || parser.isSet("shard"));
    if (plan.format != ArenaPlan::Format::OneTable || !parser.isSet("sprt"))
        return {};
    const auto test = Sprt::Hypotheses::parse(parser.value("sprt"));
    if (!test)
        return test.error().at("--sprt");
    plan.test = *test;
    return {};
}

void addProgramOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"keep-alive",
         Tr::tr("The most programs that each job keeps between games, if they ask (default 32)."),
         "N", QString::number(ArenaPlan().mostKeptAlive)},
        {"sandbox", Tr::tr("Run each program under bubblewrap, with no network and only its own "
                           "files. Without this, a program can do whatever you can.")},
        {"memory", Tr::tr("The most for each process in the sandbox (default 2048)."), "MIB",
         QString::number(Sandbox().memoryMiB)},
        {"share", Tr::tr("Let every program in the sandbox read this. May be repeated."), "PATH"},
        {"hide", Tr::tr("Hide this from the sandbox, wherever it is. May be repeated."), "PATH"},
    });
}

} // namespace

void addArenaOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"seat",
         Tr::tr("Once for each player: novice, casual, skilled, master, level:N, zero, zero:FILE "
                "or \"cmd:PROGRAM ARGS\". Put NAME= before it to name it."),
         "PLAYER"},
        {"roster", Tr::tr("Add the players of a CSV file that has the columns name and player."),
         "FILE"},
        {"games", Tr::tr("How many to play, in a tournament at each table (default 100)."), "N",
         "100"},
        {"series",
         Tr::tr("Play each N games in order, with the players remembering the earlier ones."), "N",
         "1"},
        {"ms", Tr::tr("The time for a turn (default 20), or one for each player, as in 20,200."),
         "N", "20"},
        {"nodes",
         Tr::tr("A built-in bot's work for an action, in place of time, or one for each player. "
                "Makes the games repeatable."),
         "N"},
        {"threads", Tr::tr("The most threads that a built-in bot may think on (default 1)."), "N",
         "1"},
        {"seed",
         Tr::tr("Decides the luck of every game (default 0, or with --roster a fresh one)."), "N",
         "0"},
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
        {"resume", Tr::tr("Count the games that the folder has, and play only the rest.")},
        {"changed",
         Tr::tr("On resuming, replay the games of a bot that has changed since, or keep them."),
         "replay|keep"},
        {"shard", Tr::tr("Play only every Nth game or series, from the Ith on."), "I/N", "1/1"},
        {"json", Tr::tr("Print the result as JSON.")},
        {"report", Tr::tr("Write the results and every game as web pages in this folder."), "DIR"},
        {"publish-logs", Tr::tr("Put what the programs printed in the report too.")},
    });
    addProgramOptions(parser);
    addClockOption(parser);
    addJobsOption(parser);
    addRuleOptions(parser);
}

Expected<ArenaPlan> arenaPlanFrom(const QCommandLineParser &parser, ArenaPlan::Format format)
{
    if (const Status sound = checkCompanions(parser); !sound)
        return sound.error();
    const auto setup = gameFrom(parser, parser.positionalArguments().first());
    if (!setup)
        return setup.error();
    const auto entrants = entrantsFrom(parser);
    if (!entrants)
        return entrants.error();
    ArenaPlan plan{.setup = *setup, .entrants = *entrants, .format = format};
    if (format == ArenaPlan::Format::OneTable && entrants->size() != plan.seatCount()
        && !parser.isSet("roster"))
        return Error{Tr::tr("these rules have %n seat(s), so give --seat %n time(s)", nullptr,
                            plan.seatCount())};
    for (const auto read : {readNumbers, readClock, readRunning, readChanged, readPrograms}) {
        if (const Status sound = read(parser, plan); !sound)
            return sound.error();
    }
    Warnings warnings;
    const Status sound = plan.check(&warnings);
    printWarnings(warnings);
    return sound ? Expected(plan) : sound.error();
}

} // namespace tf
