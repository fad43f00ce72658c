// The club is a process of its own, and its members are in this one, each with a TLS connection.

#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "app/cli/bench/server_process.h"
#include "controllers/network/wire/tls.h"
#include "controllers/protocol/club/request_json.h"
#include "controllers/server/store/member_store.h"
#include "controllers/server/store/table_store.h"
#include "model/base/json.h"
#include "model/games/catalog.h"
#include "model/platform/disk.h"
#include "model/platform/open_files.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTemporaryFile>
#include <QTimer>

#include <algorithm>
#include <deque>

using namespace std::chrono_literals;

namespace tf {
namespace {

using BenchClock = std::chrono::steady_clock;

class ClubProcess : public ServerProcess
{
public:
    explicit ClubProcess(const QString &folder)
        : ServerProcess({"serve", folder, "--listen", "127.0.0.1:0"})
    {}

    Invite invite() const { return *Invite::parse(opening()["invite"].toString()); }
};

/// A member who accepts any challenge, and keeps the latest position unread until it is needed.
struct BenchMember
{
    BenchMember(const Invite &invite, const club::Enter &enter) : channel(dialTls(invite))
    {
        QObject::connect(channel.get(), &Channel::opened, [this, enter] { send(enter); });
        QObject::connect(channel.get(), &Channel::lost,
                         [](const QString &cause) { qFatal("%s", qPrintable(cause)); });
        QObject::connect(channel.get(), &Channel::received,
                         [this](const QByteArray &line) { hear(line); });
    }

    void send(const club::Request &request) const { channel->sendJson(club::toJson(request)); }

    void hear(const QByteArray &line)
    {
        if (line.contains(R"("event":"position")")) {
            position = line;
            ++positions;
            if (onPosition)
                std::exchange(onPosition, nullptr)();
            return;
        }
        if (line.contains(R"("event":"company")"))
            return;
        const QJsonObject event = *parseJsonObject(line);
        if (event["event"] == "refused")
            qFatal("%s", line.constData());
        if (event["event"] == "welcome")
            name = event["name"].toString();
        if (event["event"] == "seek" && event["to"] == name)
            send(club::Accept{event["id"].toInteger()});
    }

    ChannelPtr channel;
    QString name;
    QByteArray position;
    int positions = 0;
    std::function<void()> onPosition;
};

/// One that the rival is told of: in a game of secret orders, the end of the turn.
QString visibleAction(const QJsonObject &position, Random &random)
{
    const Game &game = **builtInGames().find(position["game"].toString());
    if (!game.endOfTurn.isEmpty())
        return game.endOfTurn;
    const auto view =
        game.viewFromJson(RuleSet(position["rules"].toObject()), position["view"].toObject());
    return (*view)->randomAction(random);
}

struct LoadResult
{
    QList<double> times; ///< From each action to the rival's update, the shortest first.
    int missed = 0;      ///< Actions that could not be sent, as the one before had no answer yet.
    double peakMiB = 0;
    double cpuSeconds = 0; ///< With that of entering and of beginning the games.
    double coreShare = 0;  ///< While they play.

    double percentile(int percent) const { return times[(times.size() - 1) * percent / 100]; }
};

/// Has the table's mover act, unless the last action is still on its way.
void actAt(BenchMember &one, BenchMember &other, Random &random, LoadResult &result)
{
    if (one.onPosition || other.onPosition) {
        ++result.missed;
        return;
    }
    const bool isFirst = one.position.contains(R"("yourTurn":true)");
    BenchMember &mover = isFirst ? one : other;
    const QJsonObject position = *parseJsonObject(mover.position);
    if (position["over"].toBool())
        return;
    const request::Play play{visibleAction(position, random), false, position["n"].toInteger()};
    mover.onPosition = [] {};
    (isFirst ? other : one).onPosition = [&result, sent = BenchClock::now()] {
        result.times << std::chrono::duration<double, std::milli>(BenchClock::now() - sent).count();
    };
    mover.send(club::AtTable{position["table"].toInteger(), play});
}

/// Each table has two members of its own, one of the three games, and an action every two seconds.
LoadResult underLoad(int tables, int actionsEach)
{
    constexpr std::size_t mostEntering = 50;
    const QTemporaryDir folder;
    const ClubProcess server(folder.path());
    const Invite invite = server.invite();
    std::deque<BenchMember> members;
    while (std::ssize(members) < 2 * qsizetype(tables)) {
        members.emplace_back(
            invite, club::Enter{.token = invite.token, .name = QString::number(members.size())});
        if (members.size() % mostEntering == 0 || std::ssize(members) == 2 * qsizetype(tables))
            waitUntil([&] {
                return std::ranges::none_of(members, &QString::isEmpty, &BenchMember::name);
            });
    }
    const QList<Game> &games = builtInGames().games;
    for (std::size_t first = 0; first < members.size(); first += 2) {
        const club::Terms terms{.game = games[qsizetype(first / 2) % games.size()].id,
                                .clock = TimeControl{10min, 3s},
                                .isRated = true};
        members[first].send(club::Seek{terms, members[first + 1].name});
    }
    waitUntil([&] { return std::ranges::all_of(members, &BenchMember::positions); });

    LoadResult result;
    Random random(1);
    const double cpuBefore = server.cpuSeconds();
    const auto start = BenchClock::now();
    const auto gap = std::chrono::nanoseconds(2s) / tables;
    int sent = 0;
    QTimer pace;
    pace.setTimerType(Qt::PreciseTimer);
    pace.callOnTimeout([&] {
        for (; sent < tables * actionsEach && start + sent * gap <= BenchClock::now(); ++sent) {
            const std::size_t first = 2 * std::size_t(sent % tables);
            actAt(members[first], members[first + 1], random, result);
        }
    });
    pace.start(1ms);
    waitUntil([&] {
        return sent == tables * actionsEach
               && std::ranges::none_of(
                   members, [](const BenchMember &each) { return bool(each.onPosition); });
    });

    std::ranges::sort(result.times);
    result.peakMiB = server.peakMiB();
    result.cpuSeconds = server.cpuSeconds();
    result.coreShare = (result.cpuSeconds - cpuBefore) / (2.0 * actionsEach);
    return result;
}

/// Fills a club with three-day games, a hundred for each member. Gives one member's secret.
QString fillWithWaitingGames(const QString &folder, int games)
{
    constexpr int actionsEach = 8;
    const auto file = club::ClubFile::open(folder, {});
    club::MemberStore members(**file);
    club::TableStore tables(**file);
    const int memberCount = games / 50;
    QString secret;
    for (int member = 0; member < memberCount; ++member)
        members.add({.name = QString::number(member)}, secret = newToken());

    const club::Terms terms{
        .game = "evopawness", .clock = *TimeControl::parse("3d"), .isRated = true};
    Match match({*terms.setup(builtInGames()), 1});
    Random random(1);
    while (match.length() < actionsEach
           && match.play(match.view(Viewer::atSeat(*match.toMove()))->randomAction(random))) {
    }
    const club::TableState state{.length = match.length(),
                                 .turn = match.turn(),
                                 .thinking = {*match.toMove()},
                                 .clocks = match.timeLeft(),
                                 .running = {*match.toMove()}};
    for (int game = 0; game < games; ++game) {
        const club::Id table =
            tables.add({.terms = terms,
                        .seed = 1,
                        .seats = match.setup().seats,
                        .members = {1 + game % memberCount, 1 + (game + 1) % memberCount}});
        for (int number = 0; number < match.length(); ++number)
            tables.addAction(table, number, match.entries()[number].played.action);
        tables.setState(table, state, state.at + terms.clock->time);
    }
    if (const Status stored = (*file)->commit(); !stored)
        qFatal("%s", qPrintable(stored.error().message));
    return secret;
}

/// What the disk takes to make one small write safe, which no action can beat.
double syncTime()
{
    constexpr int writes = 200;
    QTemporaryFile file;
    const bool isOpen = file.open();
    return millisecondsOf([&] {
               for (int write = 0; isOpen && write < writes && file.write(QByteArray(4096, 'x')) > 0
                                   && syncToDisk(file);
                    ++write) {
               }
           })
           / writes;
}

void printClubRow(const QString &what, double value, const char *unit)
{
    print(QString("  %1 %2 %3").arg(what, -62).arg(value, 7, 'f', 1).arg(unit));
}

void benchWaitingGames(int games)
{
    const QTemporaryDir folder;
    {
        const ClubProcess founder(folder.path());
    }
    const QString secret = fillWithWaitingGames(folder.path(), games);

    std::optional<ClubProcess> server;
    printClubRow(QString("With %L1 waiting games: start-up").arg(games),
                 millisecondsOf([&] { server.emplace(folder.path()); }), "ms");
    printClubRow("  A member enters, and has all 100 of their positions", millisecondsOf([&] {
                     const BenchMember member(server->invite(), {.secret = secret});
                     waitUntil([&] { return member.positions == 100; });
                 }),
                 "ms");
    printClubRow("  Peak memory, with that", server->peakMiB(), "MiB");
    printClubRow("  Size on disk",
                 double(QFileInfo(folder.filePath("club.sqlite")).size()) / (1 << 20), "MiB");
}

} // namespace

void benchClub(const BenchOptions &options)
{
    raiseOpenFileLimit();
    const int actionsEach = options.isFull ? 10 : 3;
    const QList<int> sizes = options.isFull ? QList{200, 500, 2000} : QList{50, 500};
    print("A club over TLS on the loopback, with every action stored first");
    printClubRow("One bare write and sync on this disk", syncTime(), "ms");
    print("  Tables  Actions  Missed  Median ms  99th ms  Peak MiB  Share of a core  CPU s in all");
    QList<LoadResult> results;
    for (const int tables : sizes) {
        const LoadResult &result = results.emplaceBack(underLoad(tables, actionsEach));
        print(QString::asprintf("  %6d %8lld %7d %10.1f %8.1f %9.0f %15.0f%% %13.1f", tables,
                                qlonglong(result.times.size()), result.missed,
                                result.percentile(50), result.percentile(99), result.peakMiB,
                                100 * result.coreShare, result.cpuSeconds));
        Channel::finishClosing();
    }
    printClubRow("At ten times the members and tables: CPU time",
                 results.last().cpuSeconds / results.first().cpuSeconds, "times");
    printClubRow("  Peak memory", results.last().peakMiB / results.first().peakMiB, "times");
    benchWaitingGames(100'000);
}

} // namespace tf
