#include "app/window/launch.h"

#include "model/core/text.h"
#include "model/games/catalog.h"

namespace tf {

Launch parseLaunch(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Opens the window: on the start page, on FILE, or in a new game."));
    parser.addOption({"game", Tr::tr("Start this game."), "ID", builtInGames().games.first().id});
    addRuleOptions(parser);
    parser.addOption({"seat",
                      Tr::tr("Who plays the next seat: human, novice, casual, skilled, master or "
                             "\"cmd:PROGRAM ARGS\"."),
                      "PLAYER"});
    parser.addOption({"seed", Tr::tr("Fix the game's luck."), "N"});
    if (const auto finished = parseArguments(parser, arguments, "threefronts [FILE] [OPTIONS]"))
        return *finished;

    const QStringList files = parser.positionalArguments();
    const bool startsGame = !parser.optionNames().isEmpty();
    if (files.size() + (startsGame ? 1 : 0) > 1)
        return report({Tr::tr("give either one file or the options of a new game")}, BadUsage);
    if (!startsGame)
        return files.isEmpty() ? Launch() : files.first();
    const auto setup = setupFrom(parser, parser.value("game"));
    if (!setup)
        return report(setup.error(), BadUsage);
    return *setup;
}

} // namespace tf
