// The commands host and join, as real programs on the loopback.

#include "model/storage/files.h"
#include "model/storage/save_file.h"
#include "tests/app/program.h"
#include "tests/support/network.h"
#include "tests/support/system.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace network_cli_test {

using namespace tf;
using namespace tf::test;

Invite inviteOf(const QJsonObject &opening, int seat)
{
    return *Invite::parse(opening["invites"][seat]["invite"].toString());
}

/// A standing order that sends nothing and tells its number, and then the end of the turn.
QString orderOf(int seat, int count)
{
    return count % 2 == 0 ? QString("rally %1 3 keep %2").arg(seat + 1).arg(100'000 + count)
                          : "end";
}

class NetworkCliTest : public QObject
{
    Q_OBJECT

private slots:
    void twoBotsMeetAtAHost_data()
    {
        QTest::addColumn<QStringList>("game");
        QTest::addColumn<QString>("rival");
        QTest::newRow("evopawness") << QStringList{"evopawness",    "--set",   "kingHp=2", "--set",
                                                   "quietLimit=20", "--clock", "5+3"}
                                    << "cmd:python3 '" DOCS "/examples/brawler.py'";
        QTest::newRow("battleship") << QStringList{"battleship"} << "novice";
        QTest::newRow("betelgeuse")
            << QStringList{"betelgeuse", "--set", "turns=simultaneous", "--set", "turnLimit=15"}
            << "novice";
    }

    void twoBotsMeetAtAHost()
    {
        QFETCH(QStringList, game);
        QFETCH(QString, rival);
        Program host(
            QStringList{"host", "--seat", "remote", "--seat", "remote", "--listen", "127.0.0.1:0"}
            + game);
        const QJsonObject opening = host.readJson();
        Program level({"join", inviteOf(opening, 0).text(), "--seat", "casual", "--ms", "2",
                       "--name", "Ada"});
        Program program({"join", inviteOf(opening, 1).text(), "--seat", rival});
        const QJsonObject end = host.readJson();
        QCOMPARE(end["over"], true);
        for (Program *guest : {&level, &program}) {
            const QJsonObject seen = guest->readJson();
            QCOMPARE(seen["utility"], end["utility"]);
            QCOMPARE(seen["save"]["seats"][0]["name"], "Ada");
            QCOMPARE(guest->finish(), 0);
        }
        QCOMPARE(host.finish(), 0);
    }

    /// HOST_KILLS asks for more.
    void aKilledHostLosesNoActionThatItAcknowledged()
    {
        const int kills = std::max(6, qEnvironmentVariableIntValue("HOST_KILLS"));
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.tfgame");
        QStringList arguments{"host",     "betelgeuse",     "--set",  "turns=simultaneous",
                              "--set",    "turnLimit=2000", "--save", path,
                              "--listen", "127.0.0.1:0"};
        Random random(1);
        std::array<int, 2> acknowledged{};
        QJsonObject firstOpening;
        for (int kill = 0; kill <= kills; ++kill) {
            Program host(std::exchange(arguments, {"host", path}));
            const QJsonObject opening = host.readJson();
            firstOpening = kill == 0 ? opening : firstOpening;
            QCOMPARE(opening, firstOpening);
            std::array guests{RawGuest(dialTls(inviteOf(opening, 0))),
                              RawGuest(dialTls(inviteOf(opening, 1)))};
            for (int seat = 0; seat < 2; ++seat) {
                guests.at(seat).join(inviteOf(opening, seat).token);
                const int count = guests.at(seat).position()["n"].toInt(-1);
                QVERIFY(count == acknowledged.at(seat) || count == acknowledged.at(seat) + 1);
            }
            QVERIFY(runUntil([&] { return guests[0].last("company")["begun"].toBool(); }));
            QTimer::singleShot(random.below(30), &host.process, &QProcess::kill);
            std::array sent{-1, -1};
            QVERIFY(runUntil([&] {
                for (int seat = 0; seat < 2; ++seat) {
                    const QJsonObject position = guests.at(seat).position();
                    const int count = acknowledged.at(seat) = position["n"].toInt();
                    if (position["yourTurn"].toBool()
                        && std::exchange(sent.at(seat), count) != count)
                        guests.at(seat).send(
                            {{"op", "play"}, {"n", count}, {"action", orderOf(seat, count)}});
                }
                return host.process.state() == QProcess::NotRunning && guests[0].isCutOff()
                       && guests[1].isCutOff();
            }));
        }
        const auto match = loadMatch(path, catalog());
        std::array<int, 2> counts{};
        for (const Match::Entry &entry : match->entries())
            QCOMPARE(entry.played.action, orderOf(entry.seat, counts.at(entry.seat)++));
        qInfo("%d kills, %d actions", kills, match->length());
    }

    void aHostThatIsStoppedExitsCleanlyAndLeavesASave()
    {
        NEEDS_UNIX("signals");
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.tfgame");
        Program host({"host", "evopawness", "--save", path, "--listen", "127.0.0.1:0"});
        const Invite invite = inviteOf(host.readJson(), 0);
        RawGuest guest(dialTls(invite));
        guest.join(invite.token);

        Program twin({"host", path});
        QCOMPARE(twin.finish(), 1);
        VERIFY_CONTAINS(QString::fromUtf8(twin.process.readAllStandardError()), "another program");

        host.process.terminate();
        QCOMPARE(host.finish(), 0);
        QCOMPARE(host.process.exitStatus(), QProcess::NormalExit);
        VERIFY_OK(decodeMatch(*readFile(path), catalog()));
    }

    void badUseNamesItsCause_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const QString save = TEST_DATA "/saves/v1-betelgeuse-uneven.tfgame";
        QTest::newRow("a human") << QStringList{"host", "evopawness", "--seat", "human"}
                                 << "needs a window";
        QTest::newRow("a clock") << QStringList{"host", "evopawness", "--clock", "5"}
                                 << "is no clock";
        QTest::newRow("a port") << QStringList{"host", "evopawness", "--listen", "127.0.0.1:x"}
                                << "--listen";
        QTest::newRow("a game") << QStringList{"host", "chess"} << "unknown game";
        QTest::newRow("an old file")
            << QStringList{"host", "evopawness", "--save", save} << "exists already";
        QTest::newRow("a folder") << QStringList{"host",        "evopawness", "--listen",
                                                 "127.0.0.1:0", "--save",     TEST_DATA}
                                  << "not a regular file";
        QTest::newRow("never hosted")
            << QStringList{"host", DOCS "/scenes/betelgeuse.tfgame"} << "was not hosted";
        QTest::newRow("rules for a file")
            << QStringList{"host", save, "--seed", "1"} << "for a new game";
        QTest::newRow("a cut invite")
            << QStringList{"join", "threefronts://127.0.0.1:1/abc", "--seat", "novice"}
            << "cut short";
    }

    void badUseNamesItsCause()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        Program program(arguments);
        QVERIFY(program.finish() > 0);
        VERIFY_CONTAINS(QString::fromUtf8(program.process.readAllStandardError()), cause);
        QCOMPARE(program.process.readAllStandardOutput(), "");
    }
};

QTEST_GUILESS_MAIN(NetworkCliTest)

} // namespace network_cli_test

#include "network_cli_test.moc"
