#include "app/arguments.h"

#include "controllers/agents/command_words.h"
#include "model/base/seed.h"
#include "model/base/text.h"
#include "model/bots/bot.h"
#include "model/games/catalog.h"
#include "model/storage/files.h"
#include "model/storage/position_file.h"
#include "model/storage/preset_store.h"
#include "model/storage/save_file.h"

#include <cerrno>
#include <iostream>
#include <system_error>

namespace tf {

namespace {

Expected<RuleSet> rulesFrom(const QCommandLineParser &parser, const Game &game,
                            const RuleSet &usual)
{
    Warnings warnings;
    const auto preset = parser.isSet("preset")
                            ? PresetStore(game).findOrOpen(parser.value("preset"), &warnings)
                            : usual;
    printWarnings(warnings);
    if (!preset)
        return preset.error();
    QJsonObject changes;
    for (const QString &setting : parser.values("set")) {
        if (!setting.contains(u'='))
            return Error{Tr::tr("--set takes KEY=VALUE, not %1").arg(quoted(setting))};
        const auto option = game.schema.option(setting.section(u'=', 0, 0).trimmed());
        if (!option)
            return option.error();
        const auto value = option->parse(setting.section(u'=', 1));
        if (!value)
            return value.error();
        changes.insert(option->key, *value);
    }
    return game.schema.check(preset->with(changes));
}

Expected<PositionFile> positionIn(const QString &path, const Game *wanted)
{
    Warnings warnings;
    const auto bytes = readFile(path);
    auto file =
        bytes ? PositionFile::decode(*bytes, builtInGames(), wanted, &warnings) : bytes.error();
    printWarnings(warnings);
    return file;
}

} // namespace

void identifyApplication()
{
    QCoreApplication::setOrganizationName("threefronts");
    QCoreApplication::setApplicationName("threefronts");
    QCoreApplication::setApplicationVersion(THREEFRONTS_VERSION);
}

QString versionText()
{
    return "Three Fronts " THREEFRONTS_VERSION;
}

void print(const QString &text)
{
    std::cout << text.toStdString() << '\n' << std::flush;
    [[maybe_unused]] const Status noted = outputStatus();
}

Status outputStatus()
{
    static Status status; // The stream remembers that it failed, but not why.
    if (status && !std::cout)
        status = Error{QString::fromStdString(std::generic_category().message(errno))}.at(
            Tr::tr("cannot write the output"));
    return status;
}

ExitCode checkedExit(ExitCode code)
{
    const Status written = outputStatus();
    return code != Success || written ? code : report(written.error(), Failure);
}

void printWarnings(const Warnings &warnings)
{
    for (const QString &warning : warnings)
        std::cerr << Tr::tr("warning: %1").arg(warning).toStdString() << '\n';
}

ExitCode report(const Error &error, ExitCode code)
{
    std::cerr << Tr::tr("error: %1").arg(error.message).toStdString() << '\n';
    return code;
}

Expected<Match> loadGame(const QString &path)
{
    Warnings warnings;
    auto match = loadMatch(path, builtInGames(), &warnings);
    printWarnings(warnings);
    return match;
}

std::optional<ExitCode> parseArguments(QCommandLineParser &parser, const QStringList &arguments,
                                       const QString &usage)
{
    parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
    parser.addOption({{"v", "version"}, Tr::tr("Show the version.")});
    if (!parser.parse(arguments))
        return report({parser.errorText()}, BadUsage);
    if (parser.isSet("version")) {
        print(versionText());
        return checkedExit(Success);
    }
    if (parser.isSet("help")) {
        // Qt's own first line cannot show a command, or options after it.
        print(Tr::tr("Usage: %1").arg(usage) + u'\n'
              + parser.helpText().section(u'\n', 1).chopped(1));
        return checkedExit(Success);
    }
    return std::nullopt;
}

void addRuleOptions(QCommandLineParser &parser)
{
    parser.addOption({"preset",
                      Tr::tr("Start from these rules: the game's, your own, or a file's."),
                      "NAME|FILE"});
    parser.addOption({"set", Tr::tr("Change one option. May be repeated."), "KEY=VALUE"});
    parser.addOption(
        {"start", Tr::tr("Begin from this position, or from this save at its cursor."), "FILE"});
}

Expected<Setup> gameFrom(const QCommandLineParser &parser, const QString &gameId)
{
    const auto named =
        gameId.isNull() ? &builtInGames().games.first() : builtInGames().find(gameId);
    if (!named)
        return named.error();
    const QString place = Tr::tr("cannot start from %1").arg(parser.value("start"));
    const auto file = parser.isSet("start")
                          ? positionIn(parser.value("start"), gameId.isNull() ? nullptr : *named)
                          : PositionFile{*named};
    if (!file)
        return file.error().at(place);

    const Game &game = *file->game;
    const auto rules = rulesFrom(parser, game, file->rules.value_or(game.schema.defaults()));
    if (!rules)
        return rules.error();
    Setup setup = Setup::withDefaultSeats(game, *rules, 0, {Level::Casual});
    if (!parser.isSet("start"))
        return setup;

    Warnings warnings;
    const auto start = Start::read(game, *rules, file->start, &warnings);
    printWarnings(warnings);
    if (!start)
        return start.error().at(place);
    setup.start = *start;
    return setup;
}

void addClockOption(QCommandLineParser &parser)
{
    parser.addOption({"clock",
                      Tr::tr("Each seat's time: 5+3 is five minutes plus three seconds a turn, and "
                             "30s is 30 seconds for each turn."),
                      "TIME"});
}

Expected<Player> playerFrom(const QString &id)
{
    auto player = Player::parseHosted(id);
    if (!player || !player->isProgram())
        return player;
    if (const auto words = commandWords(player->command()); !words)
        return words.error().at(quoted(id));
    return player;
}

Expected<Setup> setupFrom(const QCommandLineParser &parser, const QString &gameId)
{
    const auto chosen = gameFrom(parser, gameId);
    if (!chosen)
        return chosen.error();
    const auto seed =
        parser.values("seed").isEmpty() ? freshSeed() : parseSeed(parser.value("seed"));
    if (!seed)
        return seed.error();

    Setup setup = *chosen;
    setup.seed = *seed;
    const QStringList players = parser.values("seat");
    if (players.size() > setup.seats.size()) {
        return Error{Tr::tr("these rules have %n seat(s), but --seat was given more often", nullptr,
                            int(setup.seats.size()))};
    }
    for (int seat = 0; seat < players.size(); ++seat) {
        const auto player = playerFrom(players[seat]);
        if (!player)
            return player.error();
        setup.seats[seat].player = *player;
    }
    Warnings warnings;
    if (const Status ready = Bot::checkAll(setup.players(), *setup.game, setup.rules, &warnings);
        !ready)
        return ready.error();
    printWarnings(warnings);
    if (parser.optionNames().contains("clock")) {
        const auto clock = TimeControl::parse(parser.value("clock"));
        if (!clock)
            return clock.error();
        setup.clock = *clock;
    }
    return setup;
}

Expected<Thinking> thinkingFrom(const QCommandLineParser &parser)
{
    constexpr qint64 most = 1'000'000'000;
    const auto ms = integerFrom(parser, "ms", 1, most);
    if (!ms)
        return ms.error();
    Thinking thinking{.time = std::chrono::milliseconds(*ms)};
    if (!parser.isSet("nodes"))
        return thinking;
    const auto nodes = integerFrom(parser, "nodes", 1, most * most);
    if (!nodes)
        return nodes.error();
    thinking.nodes = *nodes;
    return thinking;
}

void addJobsOption(QCommandLineParser &parser)
{
    parser.addOption({"jobs", Tr::tr("Play this many games at once (default 1)."), "N", "1"});
}

Expected<qint64> jobsFrom(const QCommandLineParser &parser)
{

    return integerFrom(parser, "jobs", 1, mostThreads);
}

Expected<qint64> integerFrom(const QCommandLineParser &parser, const QString &option,
                             qint64 minimum, qint64 maximum)
{
    const QString text = parser.value(option);
    if (!parser.isSet(option) && text.isEmpty())
        return Error{Tr::tr("--%1 is required").arg(option)};
    return integerIn(text, option, minimum, maximum);
}

Expected<qint64> integerIn(const QString &text, const QString &option, qint64 minimum,
                           qint64 maximum)
{
    bool isNumber = false;
    const qint64 value = text.toLongLong(&isNumber);
    if (isNumber && value >= minimum && value <= maximum)
        return value;
    return Error{
        Tr::tr("--%1 must be a whole number from %2 to %3, not %4")
            .arg(option, QString::number(minimum), QString::number(maximum), quoted(text))};
}

} // namespace tf
