#include "app/cli/commands.h"
#include "app/cli/event_loop.h"
#include "app/cli/progress.h"
#include "controllers/network/host/hosting.h"
#include "model/base/seed.h"
#include "model/games/catalog.h"
#include "model/storage/position_json.h"
#include "model/storage/save_file.h"

#include <QFileInfo>

namespace tf {
namespace {

/// How long a finished game waits for guests that have yet to learn its result.
constexpr std::chrono::seconds longestFarewell{5};

struct HostPlan
{
    Match match;
    HostFile file;
    QString savePath;
};

void addHostOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"seat",
         Tr::tr("Who plays the next seat: remote, novice, casual, skilled, master, level:N, zero, "
                "zero:FILE or "
                "\"cmd:PROGRAM "
                "ARGS\". Seats that are not given are remote."),
         "PLAYER"},
        {"seed", Tr::tr("Fix the game's luck."), "N"},
        {"ms", Tr::tr("Each bot's time for a turn (default 1000)."), "N", "1000"},
        {"save", Tr::tr("Keep the game in this new file, from which 'host FILE' goes on."), "FILE"},
        {"listen",
         Tr::tr("Listen here (default: every address, port %1). Port 0 is any free one.")
             .arg(defaultPort),
         "ADDRESS:PORT"},
        {"address", Tr::tr("What the invites say, as for a forwarded port."), "NAME[:PORT]"},
    });
    addClockOption(parser);
    addRuleOptions(parser);
}

Expected<HostPlan> newHostPlan(const QCommandLineParser &parser, const QString &gameId)
{
    auto setup = setupFrom(parser, gameId);
    if (!setup)
        return setup.error();
    for (qsizetype seat = parser.values("seat").size(); seat < setup->seats.size(); ++seat)
        setup->seats[seat].player = Player::remote();
    if (!setup->humans().isEmpty())
        return Error{
            Tr::tr("a human needs a window; give that seat as remote, and join it from one")};
    const QString path = parser.value("save");
    if (parser.isSet("save") && path.isEmpty())
        return Error{Tr::tr("--save needs the name of a file")};
    if (QFileInfo(path).size() > 0 && QFileInfo(path).isFile())
        return Error{
            Tr::tr("%1 exists already; go on with it by 'host FILE', or choose another name")
                .arg(path)};
    const auto file = HostFile::create(*setup, {});
    if (!file)
        return file.error();
    return HostPlan{Match(*setup), *file, path};
}

Expected<HostPlan> resumedHostPlan(const QString &path)
{
    auto match = loadGame(path);
    if (!match)
        return match.error();
    const bool isSettled = !match->toMove() && !QFile::exists(HostFile::pathFor(path));
    const auto file = isSettled ? HostFile() : HostFile::load(path, *match);
    if (!file)
        return file.error();
    return HostPlan{std::move(*match), *file, path};
}

Status checkResumeOptions(const QCommandLineParser &parser)
{
    for (const char *option : {"seat", "seed", "save", "clock", "preset", "set", "start"}) {
        if (parser.isSet(option))
            return Error{Tr::tr("--%1 is for a new game, and the file has its own").arg(option)};
    }
    return {};
}

Status readEndpoints(const QCommandLineParser &parser, HostFile &file)
{
    const auto listening = parser.isSet("listen")
                               ? Endpoint::parse(parser.value("listen"), file.listening.port)
                               : file.listening;
    if (!listening)
        return listening.error().at("--listen");
    file.listening = *listening;
    if (!parser.isSet("address"))
        return {};
    const auto address = Endpoint::parse(parser.value("address"), 0);
    if (!address || address->name.isEmpty())
        return (address ? Error{Tr::tr("it needs a name")} : address.error()).at("--address");
    file.address = *address;
    return {};
}

QJsonObject invitesJson(Hosting &hosting)
{
    QJsonArray invites;
    const QList<Pass> &passes = hosting.game().list().passes;
    for (int seat = 0; seat < passes.size(); ++seat) {
        if (!passes[seat].token.isEmpty())
            invites << QJsonObject{{"seat", seat}, {"invite", hosting.invite(seat).text()}};
    }
    return {{"invites", invites}, {"watch", hosting.invite(std::nullopt).text()}};
}

ExitCode serve(Hosting &hosting)
{
    if (const Status kept = hosting.keep(); !kept)
        return report(kept.error(), Failure);
    print(jsonText(invitesJson(hosting)));
    if (const Status written = outputStatus(); !written)
        return report(written.error(), Failure);

    QEventLoop loop;
    HostedGame &game = hosting.game();
    QObject::connect(&hosting, &Hosting::problemChanged, &loop, [&](const QString &problem) {
        game.silence();
        if (!problem.isEmpty())
            loop.exit(report({problem}, Failure));
    });
    bool isOver = false;
    QObject::connect(&game, &HostedGame::published, &loop, [&] {
        if (game.referee().match().toMove() || game.isSilenced())
            return;
        if (!std::exchange(isOver, true)) {
            print(jsonText(positionJson(game.referee().match())));
            QTimer::singleShot(longestFarewell, &loop, &QEventLoop::quit);
        }
        if (!game.owesResult())
            loop.quit();
    });
    const ExitCode code = runUntilDone(loop);
    if (code == Success && !game.owesResult())
        hosting.forget();
    [[maybe_unused]] const Status keptClocks = hosting.keep();
    return code;
}

ExitCode runHost(const QCommandLineParser &parser)
{
    const QString word = parser.positionalArguments().first();
    const bool isNew =
        builtInGames().find(word)
        || (!QFileInfo::exists(word) && !word.contains(u'.') && !word.contains(u'/'));
    const auto ms = integerFrom(parser, "ms", 1, 1'000'000'000);
    if (const Status usage = !ms     ? ms.error()
                             : isNew ? Status()
                                     : checkResumeOptions(parser);
        !usage)
        return report(usage.error(), BadUsage);
    auto plan = isNew ? newHostPlan(parser, word) : resumedHostPlan(word);
    if (!plan)
        return report(plan.error(), isNew ? BadUsage : Failure);
    if (plan->file.list.passes.isEmpty()) {
        print(jsonText(positionJson(plan->match)));
        return Success;
    }
    if (const Status read = readEndpoints(parser, plan->file); !read)
        return report(read.error(), BadUsage);

    const HostedGame::Options options{
        .pace = {std::chrono::milliseconds(0), std::chrono::milliseconds(*ms)},
        .log = printAboveProgress,
        .newSeed = freshSeed};
    const QString path = plan->savePath;
    auto hosting = Hosting::open(
        std::move(plan->match), plan->file,
        {path, [path](const Match &match) { return saveMatch(match, path); }}, options);
    if (!hosting)
        return report(hosting.error(), Failure);
    const ExitCode code = serve(**hosting);
    hosting->reset();
    Channel::finishClosing();
    return code;
}

} // namespace

Command hostCommand()
{
    return {.name = "host",
            .synopsis = "GAME|FILE [--seat PLAYER]... [OPTIONS]",
            .summary =
                Tr::tr("Hosts one game for players on other machines, and prints their invites."),
            .fewestWords = 1,
            .mostWords = 1,
            .addOptions = addHostOptions,
            .run = runHost};
}

} // namespace tf
