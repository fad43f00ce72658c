#include "app/cli/commands.h"
#include "app/cli/event_loop.h"
#include "app/cli/listen_options.h"
#include "app/cli/progress.h"
#include "controllers/network/host/table_server.h"
#include "model/base/json.h"
#include "model/base/seed.h"
#include "model/games/catalog.h"
#include "model/storage/files.h"
#include "model/storage/position_json.h"

#include <QFileInfo>

namespace tf {
namespace {

/// How long a finished game waits for guests that have yet to learn its result.
constexpr std::chrono::seconds longestFarewell{5};

struct HostPlan
{
    Match match;
    HostFile file;
    std::unique_ptr<Journal> journal; ///< Null if nothing is kept.
};

Expected<std::unique_ptr<Journal>> claimJournal(const QString &path)
{
    auto journal = path.isEmpty() ? nullptr : std::make_unique<Journal>(path);
    if (journal && journal->isOpenElsewhere())
        return Error{Tr::tr("%1 is being hosted by another program").arg(path)};
    return journal;
}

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
    });
    addListenOptions(parser);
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
    if (const Status regular = checkNotSpecial(path); !regular)
        return regular.error().at(path);
    if (QFileInfo(path).size() > 0)
        return Error{
            Tr::tr("%1 exists already; go on with it by 'host FILE', or choose another name")
                .arg(path)};
    const auto file = HostFile::create(*setup, {});
    if (!file)
        return file.error();
    auto journal = claimJournal(path);
    if (!journal)
        return journal.error();
    return HostPlan{Match(*setup), *file, std::move(*journal)};
}

Expected<HostPlan> resumedHostPlan(const QString &path)
{
    auto journal = claimJournal(path);
    if (!journal)
        return journal.error();
    auto match = loadGame(path);
    if (!match)
        return match.error();
    // Going on would write over whatever follows the damage.
    if (const auto bytes = readFile(path); bytes && isJournal(*bytes)) {
        if (const auto kept = decodeJournal(*bytes, builtInGames());
            kept && !kept->warnings.isEmpty())
            return Error{Tr::tr("%1 is damaged, so it was not hosted").arg(path)};
    }
    const bool isSettled = !match->toMove() && !QFile::exists(HostFile::pathFor(path));
    const auto file = isSettled ? HostFile() : HostFile::load(path, *match);
    if (!file)
        return file.error();
    return HostPlan{std::move(*match), *file, std::move(*journal)};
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
    const auto listening = listeningFrom(parser, file.listening.port);
    const auto address = addressFrom(parser);
    if (!listening || !address)
        return listening ? address.error() : listening.error();
    file.listening = listening->value_or(file.listening);
    if (*address)
        file.address = *address;
    return {};
}

QJsonObject invitesJson(TableServer &server)
{
    QJsonArray invites;
    const QList<Pass> &passes = server.party().list().passes;
    for (int seat = 0; seat < passes.size(); ++seat) {
        if (!passes[seat].token.isEmpty())
            invites << QJsonObject{{"seat", seat}, {"invite", server.invite(seat).text()}};
    }
    return {{"invites", invites}, {"watch", server.invite(std::nullopt).text()}};
}

ExitCode serve(Table &table, TableServer &server)
{
    if (!server.problem().isEmpty())
        return report({server.problem()}, Failure);
    print(jsonText(invitesJson(server)));
    if (const Status written = outputStatus(); !written)
        return report(written.error(), Failure);

    QEventLoop loop;
    Guests &guests = server.guests();
    QObject::connect(&table, &Table::changed, &loop, [&] {
        if (server.problem().isEmpty() || guests.isSilenced())
            return;
        guests.silence();
        loop.exit(report({server.problem()}, Failure));
    });
    bool isOver = false;
    QObject::connect(&guests, &Guests::served, &loop, [&] {
        if (table.match()->toMove() || guests.isSilenced())
            return;
        if (!std::exchange(isOver, true)) {
            print(jsonText(positionJson(*table.match())));
            QTimer::singleShot(longestFarewell, &loop, &QEventLoop::quit);
        }
        if (!server.party().owesResult())
            loop.quit();
    });
    return runUntilDone(loop, Success);
}

ExitCode hostTable(HostPlan plan, std::chrono::milliseconds thinkingTime)
{
    Table table;
    table.autoplay().setPace({std::chrono::milliseconds(0), thinkingTime});
    table.setLogWriter(printAboveProgress);
    std::optional<Autosave> autosave;
    if (plan.journal)
        autosave.emplace(table).adopt(std::move(plan.journal));

    const auto server =
        TableServer::open(table, std::move(plan.match), plan.file, autosave ? &*autosave : nullptr);
    if (!server)
        return report(server.error(), Failure);
    const ExitCode code = serve(table, **server);
    if (autosave && code == Success) {
        table.clocks().follow();
        (*server)->finish();
    }
    if (autosave && code == Success && !autosave->journal()->isAutosave()) {
        // After a failure, the journal is still there to go on from.
        [[maybe_unused]] const Status compacted = autosave->journal()->compact(*table.match());
    }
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

    const ExitCode code = hostTable(std::move(*plan), std::chrono::milliseconds(*ms));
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
