#include "app/window/launch.h"

#include "model/base/text.h"
#include "model/games/catalog.h"
#include "model/storage/puzzle_file.h"

#include <QUrl>

#include <algorithm>

namespace tf {
namespace {

/// QApplication acts on these, but it is made only once the command line is known to be good.
QStringList addQtOptions(QCommandLineParser &parser)
{
    const QStringList withValue{"display",         "geometry",           "icon",          "name",
                                "platform",        "platformpluginpath", "platformtheme", "plugin",
                                "qwindowgeometry", "qwindowicon",        "qwindowtitle",  "session",
                                "style",           "stylesheet",         "title",         "visual"};
    const QStringList switches{"dograb", "nograb", "reverse", "testability", "widgetcount"};
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    const QStringList names = withValue + switches;
    for (const QString &name : names) {
        QCommandLineOption option(name, {}, withValue.contains(name) ? "VALUE" : "");
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }
    return names;
}

/// Qt passes over -NAME=VALUE in silence, but for its two options on style.
Status checkQtSpelling(const QStringList &arguments, const QStringList &qtOptions)
{
    for (const QString &argument : arguments) {
        const QString name = argument.section(u'=', 0, 0).remove(u'-');
        if (argument.startsWith(u'-') && argument.contains(u'=') && qtOptions.contains(name)
            && !name.startsWith("style"))
            return Error{Tr::tr("-%1 takes its value after a space, not after =").arg(name)};
    }
    return {};
}

Launch::Aim puzzleAim(const QCommandLineParser &parser, const QStringList &generalOptions)
{
    for (const QString &name : parser.optionNames()) {
        if (name != "puzzle" && !generalOptions.contains(name))
            return report({Tr::tr("--puzzle cannot be given with --%1").arg(name)}, BadUsage);
    }
    const auto puzzle =
        findPuzzle(builtInGames(), shippedPuzzles(builtInGames()), parser.value("puzzle"));
    return puzzle ? Launch::Aim(*puzzle) : report(puzzle.error(), BadUsage);
}

Launch::Aim aimOf(const QCommandLineParser &parser, const QStringList &generalOptions)
{
    const QStringList words = parser.positionalArguments();
    const bool startsGame = !std::ranges::all_of(
        parser.optionNames(), [&](const QString &name) { return generalOptions.contains(name); });
    if (words.size() + (startsGame ? 1 : 0) > 1)
        return report({Tr::tr("give either one file or the options of a new game")}, BadUsage);
    if (parser.isSet("puzzle"))
        return puzzleAim(parser, generalOptions);
    if (startsGame) {
        const auto setup =
            setupFrom(parser, parser.isSet("game") ? parser.value("game") : QString());
        return setup ? Launch::Aim(*setup) : report(setup.error(), BadUsage);
    }
    if (words.isEmpty())
        return {};
    // A desktop gives a file as a URL to a program that takes links.
    if (words.first().startsWith("file://"))
        return QUrl(words.first()).toLocalFile();
    if (words.first().startsWith(Invite::scheme, Qt::CaseInsensitive))
        return Launch::InviteText{words.first()};
    return words.first();
}

} // namespace

Launch parseLaunch(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Opens the window: on the start page, on FILE or INVITE, or in a new game.\n"
               "Qt's own options, such as -platform, are taken too."));
    parser.addOption({"game", Tr::tr("Start this game."), "ID", builtInGames().games.first().id});
    addRuleOptions(parser);
    parser.addOption({"seat",
                      Tr::tr("Who plays the next seat: human, remote, novice, casual, skilled, "
                             "master, level:N, zero, zero:FILE or "
                             "\"cmd:PROGRAM ARGS\"."),
                      "PLAYER"});
    parser.addOption({"seed", Tr::tr("Fix the game's luck."), "N"});
    parser.addOption({"puzzle", Tr::tr("Open this puzzle, such as e042 or hard-4821."), "ID"});
    addClockOption(parser);
    parser.addOption(
        {"listen",
         Tr::tr("Where a hosted game listens (default: every address, port %1).").arg(defaultPort),
         "ADDRESS:PORT"});
    const QStringList qtOptions = addQtOptions(parser);
    if (const auto finished =
            parseArguments(parser, arguments, "threefronts [FILE|INVITE] [OPTIONS]"))
        return {*finished};
    if (const Status spelling = checkQtSpelling(arguments, qtOptions); !spelling)
        return {report(spelling.error(), BadUsage)};
    const auto listening =
        parser.isSet("listen") ? Endpoint::parse(parser.value("listen")) : Endpoint();
    if (!listening)
        return {report(listening.error().at("--listen"), BadUsage)};
    return {aimOf(parser, qtOptions + QStringList{"listen"}), *listening};
}

} // namespace tf
