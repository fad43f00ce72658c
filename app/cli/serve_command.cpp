#include "app/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/event_loop.h"
#include "app/cli/listen_options.h"
#include "controllers/server/club_server.h"
#include "controllers/server/store/club_file.h"
#include "model/base/json.h"
#include "model/games/catalog.h"
#include "model/platform/disk.h"

#include <QEventLoop>
#include <QTimer>

namespace tf {
namespace {

void addServeOptions(QCommandLineParser &parser)
{
    addListenOptions(parser);
    parser.addOptions({
        {"name", Tr::tr("What members see the club called."), "NAME"},
        {"announce",
         Tr::tr("List the club on the local network, and let people there ask to come in.")},
    });
}

ExitCode serveClub(const QString &folder, const club::ClubServer::Options &options)
{
    surviveFileSizeLimit();
    const auto server = club::ClubServer::open(folder, builtInGames(), options);
    if (!server)
        return report(server.error(), Failure);
    QObject::connect(server->get(), &club::ClubServer::warned,
                     [](const QString &text) { printWarnings({text}); });

    // From the loop, so that whoever has read the line can stop the club cleanly.
    QEventLoop loop;
    QTimer::singleShot(0, &loop, [&] {
        print(jsonText(QJsonObject{{"invite", (*server)->invite().text()},
                                   {"organiser", (*server)->organisersInvite().text()}}));
        if (const Status written = outputStatus(); !written)
            loop.exit(report(written.error(), Failure));
    });
    return runUntilDone(loop, Success);
}

ExitCode runServe(const QCommandLineParser &parser)
{
    const QString folder = parser.positionalArguments().first();
    if (folder.isEmpty())
        return report({Tr::tr("the club needs the name of a folder")}, BadUsage);
    const auto listening = listeningFrom(parser, defaultPort);
    const auto address = addressFrom(parser);
    if (!listening || !address)
        return report(listening ? address.error() : listening.error(), BadUsage);
    const ExitCode code =
        serveClub(folder, {*listening, *address, parser.value("name"), parser.isSet("announce")});
    Channel::finishClosing();
    return code;
}

ExitCode runBackup(const QCommandLineParser &parser)
{
    const QStringList folders = parser.positionalArguments();
    if (folders.contains(QString()))
        return report({Tr::tr("a backup needs the names of two folders")}, BadUsage);
    const Status copied = club::ClubFile::backUp(folders[0], folders[1]);
    return copied ? Success : report(copied.error(), Failure);
}

} // namespace

Command serveCommand()
{
    return {.name = "serve",
            .synopsis = "DIR [OPTIONS]",
            .summary = Tr::tr("Runs the club that is kept in a folder, and prints its invites."),
            .fewestWords = 1,
            .mostWords = 1,
            .addOptions = addServeOptions,
            .run = runServe};
}

Command backupCommand()
{
    return {.name = "backup",
            .synopsis = "DIR COPY",
            .summary = Tr::tr("Copies a club to a new folder, even while it runs."),
            .fewestWords = 2,
            .mostWords = 2,
            .run = runBackup};
}

} // namespace tf
