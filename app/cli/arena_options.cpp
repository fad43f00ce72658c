#include "app/cli/arena_options.h"

#include "model/base/seed.h"
#include "model/base/text.h"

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

Expected<Player> botFrom(const QString &id)
{
    const auto player = Player::parse(id);
    if (!player)
        return Error{Tr::tr("unknown player %1; the players are novice, casual, skilled, "
                            "master, level:1 to level:10, zero, zero:FILE and cmd:PROGRAM")
                         .arg(quoted(id))};
    if (player->isHuman())
        return Error{Tr::tr("a human can play only in the window")};
    return playerFrom(id);
}

Expected<QList<Entrant>> entrantsFrom(const QCommandLineParser &parser)
{
    const QStringList ids = parser.values("seat");
    const auto times = budgetsFrom(parser, "ms", largestArenaNumber, ids.size());
    const auto nodes =
        parser.isSet("nodes")
            ? budgetsFrom(parser, "nodes", largestArenaNumber * largestArenaNumber, ids.size())
            : QList<qint64>();
    const auto threads = integerFrom(parser, "threads", 1, mostThreads);
    if (!times || !nodes || !threads)
        return !times ? times.error() : !nodes ? nodes.error() : threads.error();
    QList<Entrant> entrants;
    for (qsizetype index = 0; index < ids.size(); ++index) {
        const auto player = botFrom(ids[index]);
        if (!player)
            return player.error();
        entrants << Entrant{
            *player,
            {.time = std::chrono::milliseconds(times->at(index)),
             .nodes = nodes->isEmpty() ? std::nullopt : std::optional(nodes->at(index)),
             .threads = int(*threads)}};
    }
    return entrants;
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
    plan.setup.seed = *seed;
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

} // namespace

void addArenaOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"seat",
         Tr::tr("Once for each player: novice, casual, skilled, master, level:N, zero, zero:FILE "
                "or \"cmd:PROGRAM "
                "ARGS\"."),
         "PLAYER"},
        {"games", Tr::tr("How many to play, in a tournament for each pair (default 100)."), "N",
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
        {"resume", Tr::tr("Count the games that the folder has, and play only the rest.")},
        {"shard", Tr::tr("Play only every Nth game or series, from the Ith on."), "I/N", "1/1"},
        {"json", Tr::tr("Print the result as JSON.")},
    });
    addJobsOption(parser);
    addRuleOptions(parser);
}

Expected<ArenaPlan> arenaPlanFrom(const QCommandLineParser &parser, ArenaPlan::Format format)
{
    const auto setup = gameFrom(parser, parser.positionalArguments().first());
    if (!setup)
        return setup.error();
    const auto entrants = entrantsFrom(parser);
    if (!entrants)
        return entrants.error();
    ArenaPlan plan{.setup = *setup, .entrants = *entrants, .format = format};
    if (format == ArenaPlan::Format::OneTable && entrants->size() != plan.seatCount())
        return Error{Tr::tr("these rules have %n seat(s), so give --seat %n time(s)", nullptr,
                            plan.seatCount())};
    Warnings warnings;
    Status read = readNumbers(parser, plan);
    if (read)
        read = readRunning(parser, plan);
    if (read)
        read = plan.check(&warnings);
    printWarnings(warnings);
    return read ? Expected(plan) : read.error();
}

} // namespace tf
