#include "app/cli/commands.h"
#include "model/base/language.h"
#include "model/base/text.h"
#include "model/platform/console.h"

#include <ios>

using namespace tf;

namespace {

QString overview(const QList<Command> &commands)
{
    QStringList lines{Tr::tr("Usage: threefronts-cli COMMAND [ARGUMENTS]"), QString()};
    for (const Command &command : commands)
        lines << "  " + command.name.leftJustified(12) + command.summary;
    lines << QString() << Tr::tr("threefronts-cli COMMAND --help explains a command.");
    return lines.join(u'\n');
}

ExitCode runCommand(const Command &command, const QStringList &arguments)
{
    const QString usage =
        QString("threefronts-cli %1 %2").arg(command.name, command.synopsis).trimmed();
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    if (command.addOptions)
        command.addOptions(parser);
    if (const auto finished = parseArguments(parser, arguments, usage))
        return *finished;

    const QStringList words = parser.positionalArguments();
    if (words.size() < command.fewestWords)
        return report({Tr::tr("an argument is missing. Usage: %1").arg(usage)}, BadUsage);
    if (words.size() > command.mostWords) {
        return report({Tr::tr("unexpected argument %1. Usage: %2")
                           .arg(quoted(words[command.mostWords]), usage)},
                      BadUsage);
    }
    return command.run(parser);
}

ExitCode dispatch(QStringList arguments)
{
    const QList<Command> commands{rulesCommand(),    envCommand(),      replayCommand(),
                                  perftCommand(),    matchCommand(),    tournamentCommand(),
                                  hostCommand(),     joinCommand(),     serveCommand(),
                                  backupCommand(),   reviewCommand(),   puzzlesCommand(),
                                  campaignCommand(), profileCommand(),  benchCommand(),
                                  bookCommand(),     fitHidingCommand()};
    if (arguments.size() < 2)
        return report({Tr::tr("no command was given.") + u'\n' + overview(commands)}, BadUsage);

    const QString name = arguments.takeAt(1);
    for (const Command &command : commands) {
        if (command.name == name)
            return runCommand(command, arguments);
    }
    if (name == "--version" || name == "-v") {
        print(versionText());
        return Success;
    }
    if (name == "--help" || name == "-h" || name == "help") {
        print(overview(commands));
        return Success;
    }
    return report({Tr::tr("unknown command %1.").arg(quoted(name)) + u'\n' + overview(commands)},
                  BadUsage);
}

} // namespace

int main(int argc, char *argv[])
{
    std::ios::sync_with_stdio(false);
    prepareConsole();
    qputenv("QT_NO_GLIB", "1"); // GLib's event loop is slow with thousands of connections.
    const QCoreApplication application(argc, argv);
    qunsetenv("QT_NO_GLIB");
    identifyApplication();
    installTranslations();
    return checkedExit(dispatch(QCoreApplication::arguments()));
}
