// The commands serve, backup and join at a club, as real programs on the loopback.

#include "controllers/server/store/member_store.h"
#include "controllers/server/store/table_store.h"
#include "tests/app/program.h"
#include "tests/support/club.h"
#include "tests/support/matches.h"
#include "tests/support/system.h"

#include <QTest>
#include <QTimer>

#include <numeric>

namespace club_cli_test {

using namespace tf;
using namespace tf::test;
using namespace std::chrono_literals;

/// Plays short rated games as fast as it can, and remembers what the club has acknowledged.
struct BusyMember
{
    struct Game
    {
        QStringList acknowledged;
        QString pending;
        bool isOver = false;
    };

    void enter(const Invite &invite, std::size_t number)
    {
        wire = std::make_unique<RawMember>(dialTls(invite));
        wire->enter(
            {{"token", invite.token}, {"secret", secret}, {"name", QString::number(number)}});
        if (secret.isEmpty())
            secret = wire->secret();
        rival = number % 2 == 0 ? QString::number(number + 1) : QString();
        wanted = 3 - int(wire->events("position").size());
    }

    void act(Random &random)
    {
        for (const QJsonObject &event : std::exchange(wire->heard, {})) {
            if (event["event"] == "seek" && rival.isEmpty())
                wire->send({{"op", "accept"}, {"seek", event["id"]}});
            if (event["event"] == "position")
                follow(event, random);
        }
        for (; wanted > 0 && !rival.isEmpty(); --wanted)
            wire->send({{"op", "seek"},
                        {"game", "evopawness"},
                        {"clock", "10m"},
                        {"rated", true},
                        {"to", rival}});
    }

    void follow(const QJsonObject &position, Random &random)
    {
        Game &game = games[position["table"].toInteger()];
        if (position["n"].toInt() > game.acknowledged.size())
            game.acknowledged << game.pending;
        QCOMPARE(position["n"].toInt(), game.acknowledged.size());
        QVERIFY(!game.isOver);
        game.isOver = position["over"].toBool();
        wanted += game.isOver ? 1 : 0;
        if (!position["yourTurn"].toBool())
            return;
        game.pending = random.chance(0.2)
                           ? "resign"
                           : random.pick(position["actions"].toVariant().toStringList());
        wire->send({{"op", "play"},
                    {"table", position["table"]},
                    {"n", position["n"]},
                    {"action", game.pending}});
    }

    MemberPtr wire;
    QString secret;
    QString rival; ///< For the one of each pair who challenges.
    int wanted = 0;
    QMap<qint64, Game> games;
};

class ClubCliTest : public QObject
{
    Q_OBJECT

    static QStringList serve(const QTemporaryDir &folder)
    {
        return {"serve", folder.filePath("club"), "--listen", "127.0.0.1:0"};
    }

private slots:
    void aClubStopsCleanlyAndComesBackWithTheSameLine()
    {
        NEEDS_UNIX("signals");
        const QTemporaryDir folder;
        Program first(serve(folder) + QStringList{"--name", "Knights"});
        const QJsonObject opening = first.readJson();
        QCOMPARE(opening.keys(), QStringList({"invite", "organiser"}));
        QCOMPARE(Program(serve(folder)).finish(), 1);
        QCOMPARE(Program({"backup", folder.filePath("club"), folder.filePath("copy")}).finish(), 0);
        first.process.terminate();
        QCOMPARE(first.finish(), 0);

        Program copy({"serve", folder.filePath("copy"), "--listen",
                      Invite::parse(opening["invite"].toString())->host.text()});
        QCOMPARE(copy.readJson(), opening);
        RawMember ada(dialTls(*Invite::parse(opening["invite"].toString())));
        ada.enter({{"token", Invite::parse(opening["invite"].toString())->token}, {"name", "Ada"}});
        QCOMPARE(ada.last("welcome")["club"], "Knights");
    }

    void botsClimbTheLadderThroughARestartAndTakeChallenges()
    {
        NEEDS_UNIX("signals");
        const QTemporaryDir folder;
        auto server = std::make_unique<Program>(serve(folder));
        const QString link = server->readJson()["invite"].toString();
        const auto join = [&](const char *name) {
            return QStringList{"join", link, "--seat", "casual", "--ms", "1", "--name", name};
        };
        Program one(join("One") + QStringList{"--ladder", "battleship"});
        Program two(join("Two") + QStringList{"--ladder", "battleship"});
        const Program three(join("Three"));
        QCOMPARE(one.readJson()["table"], two.readJson()["table"]);

        server.reset();
        server = std::make_unique<Program>(serve(folder));
        QCOMPARE(server->readJson()["invite"], link);
        RawMember ada(dialTls(*Invite::parse(link)));
        ada.enter({{"token", Invite::parse(link)->token}, {"name", "Ada"}});
        QCOMPARE(ada.request({{"op", "seek"}, {"game", "evopawness"}, {"to", "Three"}}), "");
        QVERIFY(runUntil([&] { return !ada.position().isEmpty(); }));
        QVERIFY(
            runUntil([&] { return !ada.standings("battleship", "bots").first().endsWith(" 1"); }));
        one.process.terminate();
        QCOMPARE(one.finish(), 0);
    }

    /// CLUB_KILLS asks for more.
    void aKilledClubLosesNoActionAndCountsNoResultTwice()
    {
        const int kills = std::max(5, qEnvironmentVariableIntValue("CLUB_KILLS"));
        const QTemporaryDir folder;
        Random random(1);
        std::vector<BusyMember> members(12);
        for (int kill = 0; kill < kills; ++kill) {
            Program server(serve(folder));
            const Invite invite = *Invite::parse(server.readJson()["invite"].toString());
            for (std::size_t member = 0; member < members.size(); ++member)
                members[member].enter(invite, member);
            QTimer::singleShot(random.between(20, 250), &server.process, &QProcess::kill);
            QVERIFY(runUntil([&] {
                for (BusyMember &member : members)
                    member.act(random);
                return server.process.state() == QProcess::NotRunning
                       && std::ranges::all_of(
                           members, [](const BusyMember &each) { return each.wire->isCutOff(); });
            }));
            QVERIFY(!QTest::currentTestFailed());
        }

        const auto file = club::ClubFile::open(folder.filePath("club"), {});
        VERIFY_OK(file);
        QCOMPARE((*file)->value("PRAGMA integrity_check").toString(), "ok");
        const club::TableStore tables(**file);
        QMap<QString, int> results;
        qsizetype actions = 0;
        for (const club::Id table : (*file)->ids("SELECT id FROM tables")) {
            const club::TableRecord record = **tables.read(table);
            const auto match = record.replay(catalog(), tables.actions(table), {});
            VERIFY_OK(match);
            for (int seat = 0; seat < 2; ++seat) {
                QStringList stored;
                for (const Match::Entry &entry : match->entries()) {
                    if (entry.seat == seat && !entry.wasForced)
                        stored << entry.played.action;
                }
                const BusyMember::Game game =
                    members.at(record.seats[seat].name.toUInt()).games.take(table);
                QCOMPARE(stored.mid(0, game.acknowledged.size()), game.acknowledged);
                QVERIFY(record.isOver() || !game.isOver);
                results[record.seats[seat].name] += record.isOver() ? 1 : 0;
                actions += game.acknowledged.size();
            }
        }
        QVERIFY(std::ranges::all_of(members,
                                    [](const BusyMember &each) { return each.games.isEmpty(); }));
        for (const club::Standing &standing :
             club::MemberStore(**file).standings("evopawness", false, 100))
            QCOMPARE(standing.games, results.value(standing.name));
        const int counted = (*file)->value("SELECT sum(games) FROM ratings").toInt();
        QCOMPARE(counted, std::accumulate(results.begin(), results.end(), 0));
        QVERIFY(counted > 0);
        qInfo("%d kills, %lld acknowledged actions, %d results", kills, qlonglong(actions),
              counted / 2);
    }
};

QTEST_GUILESS_MAIN(ClubCliTest)

} // namespace club_cli_test

#include "club_cli_test.moc"
