// Real connections on the loopback: keys, refusals, limits, and a network that misbehaves.

#include "controllers/network/guest/guest_bot.h"
#include "controllers/network/wire/racing_channel.h"
#include "model/storage/save_file.h"
#include "tests/support/network.h"
#include "tests/support/rough_proxy.h"

#include <QNetworkProxy>
#include <QSslSocket>
#include <QTcpServer>
#include <QTest>

namespace tls_test {

using namespace tf;
using namespace tf::test;

/// Plays at random, and notes each action that it has chosen: one for each number.
struct RoughPlayer
{
    RoughPlayer(const Invite &invite, Seed seed)
        : link([invite] { return dialTls(invite); }, invite.token, {}, true), random(seed)
    {
        QObject::connect(&link, &GuestLink::heard,
                         [this](const Envelope &envelope, const QJsonObject &fields) {
                             if (std::holds_alternative<PositionHeader>(envelope))
                                 answer(fields);
                         });
        for (const auto problem : {&GuestLink::failed, &GuestLink::refused})
            QObject::connect(&link, problem, [this](const QString &cause) { failure = cause; });
    }

    void answer(const QJsonObject &position)
    {
        if (position["over"].toBool())
            end = position;
        if (!position["yourTurn"].toBool() || position["n"].toInt() < chosen.size())
            return;
        JsonFields fields(position);
        const Setup setup = *Setup::fromJson(fields, catalog(), 0);
        chosen << (*setup.game->viewFromJson(setup.rules, position["view"].toObject()))
                      ->randomAction(random);
        link.play(chosen.last());
    }

    bool isDone() const { return !end.isEmpty() || !failure.isEmpty(); }

    GuestLink link;
    Random random;
    QStringList chosen;
    QJsonObject end;
    QString failure;
};

class TlsTest : public QObject
{
    Q_OBJECT

    static QString failureOfJoining(const Invite &invite)
    {
        GuestLink link([&] { return dialTls(invite); }, invite.token, "Ada");
        QString failure;
        connect(&link, &GuestLink::failed, [&](const QString &cause) { failure = cause; });
        runUntil([&] { return !failure.isEmpty(); });
        return failure;
    }

    static Setup roughSetup(Seed seed)
    {
        const std::array setups{
            setupOf("evopawness", {{"kingHp", 2}, {"quietLimit", 20}}, seed),
            setupOf("battleship", {}, seed),
            setupOf("betelgeuse", {{"fog", true}, {"startShips", 30}, {"turnLimit", 12}}, seed),
            simultaneousSetup(3, seed)};
        return setups.at(seed % setups.size());
    }

private slots:
    void aGuestWithTheWrongKeySendsNoToken()
    {
        const auto identity = Identity::create();
        QByteArrayList received;
        std::vector<ChannelPtr> channels;
        bool hasHungUp = false;
        const auto listener = Listener::open({"127.0.0.1", 0}, *identity, [&](ChannelPtr channel) {
            connect(channel.get(), &Channel::received,
                    [&](const QByteArray &line) { received << line; });
            connect(channel.get(), &Channel::lost, [&] { hasHungUp = true; });
            channels.push_back(std::move(channel));
        });
        Invite invite{
            {"127.0.0.1", (*listener)->port()}, Identity::create()->fingerprint(), newToken()};
        VERIFY_CONTAINS(failureOfJoining(invite), "does not have this invite's key");
        QVERIFY(runUntil([&] { return hasHungUp; }));
        QCOMPARE(received, QByteArrayList());

        invite.key = identity->fingerprint();
        const GuestLink link([&] { return dialTls(invite); }, invite.token, "Ada");
        QVERIFY(runUntil([&] { return !received.isEmpty(); }));
        QVERIFY(received.first().contains(invite.token.toUtf8()));
    }

    void eachFailureNamesItsCause()
    {
        auto host = std::make_unique<TestHost>(setupOf("evopawness"));
        Invite invite = host->server->invite(0);
        VERIFY_REFUSED(Listener::open(invite.host, *Identity::create(), {}), "the port is in use");
        invite.token = newToken();
        VERIFY_CONTAINS(failureOfJoining(invite), "token is not one of this game's");
        host.reset();
        VERIFY_CONTAINS(failureOfJoining(invite), "refused the connection");
    }

    void aLineOverTheLimitIsRefused()
    {
        const TestHost host(setupOf("evopawness"));
        RawGuest guest(dialTls(host.server->invite(0)));
        guest.join(host.token(0), {{"padding", QString(60'000, u' ')}});
        QCOMPARE(guest.position()["seat"], 0);
        guest.send({{"op", "say"}, {"text", QString(66'000, u'a')}});
        QVERIFY(runUntil([&] { return !guest.loss.isEmpty(); }));
        VERIFY_CONTAINS(guest.refusal(), "64 KiB");
    }

    void idleConnectionsCannotCrowdOutAGuest()
    {
        const TestHost host(setupOf("evopawness"));
        const Invite invite = host.server->invite(0);
        std::vector<QTcpSocket> idlers(Reception::mostWaiting + 20);
        for (QTcpSocket &idler : idlers) {
            idler.setProxy(QNetworkProxy::NoProxy);
            idler.connectToHost(QHostAddress::LocalHost, invite.host.port);
            settle();
        }
        QVERIFY(runUntil([&] { return idlers[19].state() == QAbstractSocket::UnconnectedState; }));
        RawGuest guest(dialTls(invite));
        guest.join(invite.token);
        QCOMPARE(guest.position()["seat"], 0);
    }

    void aGuestThatStopsReadingIsDropped()
    {
        const TestHost host(setupOf("evopawness"));
        const auto ada = host.join(0);
        const auto rival = host.join(1);
        QCOMPARE(ada->play("a8+"), "");
        QSslSocket deaf;
        deaf.setProxy(QNetworkProxy::NoProxy);
        deaf.setPeerVerifyMode(QSslSocket::VerifyNone);
        deaf.setReadBufferSize(1);
        deaf.connectToHostEncrypted("127.0.0.1", host.server->invite(0).host.port);
        deaf.write(jsonText(QJsonObject{
                       {"op", "join"}, {"protocol", 1}, {"token", host.token(std::nullopt)}})
                   + '\n');
        QVERIFY(runUntil([&] { return ada->last("company")["watchers"] == 1; }));
        deaf.write(QByteArray(R"({"op":"lookAt","step":0})"
                              "\n")
                       .repeated(50'000));
        QCOMPARE(rival->play("a2+"), "");
        QVERIFY(runUntil([&] { return ada->last("company")["watchers"] == 0; }));
    }

    /// ROUGH_GAMES asks for more.
    void gamesSurviveARoughNetwork()
    {
        const int games = std::max(12, qEnvironmentVariableIntValue("ROUGH_GAMES"));
        int cuts = 0;
        int actions = 0;
        for (int seed = 0; seed < games; ++seed) {
            const TestHost host(roughSetup(seed));
            RoughProxy proxy(host.server->invite(0).host.port, seed);
            std::list<RoughPlayer> players;
            for (int seat = 0; seat < host.match().seatCount(); ++seat) {
                Invite invite = host.server->invite(seat);
                invite.host.port = proxy.serverPort();
                players.emplace_back(invite, seed * 8 + seat);
            }
            QVERIFY2(runUntil([&] { return std::ranges::all_of(players, &RoughPlayer::isDone); }),
                     QByteArray::number(seed));
            for (int seat = 0; const RoughPlayer &player : players) {
                QCOMPARE(player.failure, "");
                QCOMPARE(encodeMatch(*decodeMatch(jsonText(player.end["save"]), catalog())),
                         encodeMatch(host.match()));
                QCOMPARE(player.end["utility"][seat], host.match().outcome()->utility(seat));
                QStringList played;
                for (const Match::Entry &entry : host.match().entries()) {
                    if (entry.seat == seat && !entry.wasForced)
                        played << entry.played.action;
                }
                QCOMPARE(played, player.chosen);
                ++seat;
            }
            cuts += proxy.cuts();
            actions += host.match().length();
        }
        qInfo("%d games, %d actions, %d cuts", games, actions, cuts);
        QVERIFY(cuts > 0);
    }

    void aSilentAddressDoesNotHoldUpTheNext()
    {
        const TestHost host(setupOf("evopawness"));
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        Invite dead = host.server->invite(0);
        dead.host.port = silent.serverPort();

        auto *race = new RacingChannel;
        RawGuest guest{ChannelPtr(race)};
        race->start(
            {[&] { return dialTls(dead); }, [&] { return dialTls(host.server->invite(0)); }});
        guest.join(host.token(0));
        QCOMPARE(guest.position()["seat"], 0);
        QVERIFY(silent.hasPendingConnections());
    }

    void aNameLeadsToItsHost()
    {
        const TestHost host(setupOf("evopawness"));
        Invite invite = host.server->invite(0);
        invite.host.name = "localhost";
        RawGuest guest(dialTls(invite));
        guest.join(invite.token);
        QCOMPARE(guest.position()["seat"], 0);
    }

    void aBotPlaysAGuestsSeat()
    {
        const TestHost host(seated(simultaneousSetup(), {"novice", "human"}));
        const Invite invite = host.server->invite(1);
        GuestLink link([&] { return dialTls(invite); }, invite.token, {});
        const GuestBot bot(catalog(), link, {Level::Casual}, {}, 1, {});
        QJsonObject end;
        connect(&bot, &GuestBot::finished, [&](const QJsonObject &position) { end = position; });
        QVERIFY(runUntil([&] { return !end.isEmpty() && !host.party().owesResult(); }));
        QCOMPARE(end["utility"][1], host.match().outcome()->utility(1));
    }
};

QTEST_GUILESS_MAIN(TlsTest)

} // namespace tls_test

#include "tls_test.moc"
