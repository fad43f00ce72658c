// Finding games on the local network, and knocking. Every advert here stays on the loopback.

#include "controllers/network/nearby/beacon.h"
#include "controllers/network/nearby/door.h"
#include "controllers/network/nearby/knocker.h"
#include "controllers/network/nearby/multicast.h"
#include "controllers/network/nearby/nearby_list.h"
#include "controllers/network/nearby/short_code.h"
#include "controllers/network/wire/tls.h"
#include "model/games/catalog.h"
#include "tests/support/matches.h"
#include "tests/support/network.h"
#include "tests/support/own_table.h"
#include "tests/support/pipe.h"

#include <QAbstractItemModelTester>
#include <QTest>

namespace nearby_test {

using namespace tf;
using namespace tf::test;
using namespace std::chrono_literals;

/// A knocker, and what has come of it.
struct Caller
{
    Caller(ChannelPtr channel, const Invite &invite, const QString &name)
        : knocker(std::move(channel), invite, name)
    {
        QObject::connect(&knocker, &Knocker::codeAgreed, [this](const QString &it) { code = it; });
        QObject::connect(&knocker, &Knocker::failed, [this](const QString &it) { failure = it; });
        QObject::connect(&knocker, &Knocker::admitted,
                         [this](const Invite &it) { token = it.token; });
    }

    Knocker knocker;
    QString code;
    QString failure;
    QString token;
};

class NearbyTest : public QObject
{
    Q_OBJECT

    const Endpoint m_loopback{"127.0.0.1", 0};

    static QString newKey() { return commitmentTo(newToken()); }
    static QByteArray advert(const QString &key)
    {
        return Advert{"Ada", "battleship", 7, key}.encode();
    }

    static std::unique_ptr<Caller> knockAt(const TestHost &host, const QString &name)
    {
        Invite invite = host.server->invite(std::nullopt);
        invite.token.clear();
        auto caller = std::make_unique<Caller>(dialTls(invite), invite, name);
        runUntil([&] {
            return !caller->failure.isEmpty()
                   || std::ranges::count(knocksAt(host), name, &Knock::name) > 0;
        });
        return caller;
    }
    static QList<Knock> knocksAt(const TestHost &host)
    {
        return host.party().presence().invitations->knocks;
    }
    static std::unique_ptr<RawGuest> knockByHand(Door &door, const QString &nonce)
    {
        auto [near, far] = makePipe();
        door.take(std::move(far), {{"commitment", commitmentTo(nonce)}});
        auto guest = std::make_unique<RawGuest>(std::move(near));
        settle();
        return guest;
    }

private slots:
    void cleanup() { Channel::finishClosing(); }

    void aListenerOnTheLoopbackCoversNothingElse()
    {
        const QList<LocalNetwork> networks = networksOf(m_loopback);
        QCOMPARE(networks.size(), 1);
        QVERIFY(networks.first().card.flags().testFlag(QNetworkInterface::IsLoopBack));
    }

    void aBeaconIsHeardByEveryList()
    {
        NearbyList one(builtInGames());
        NearbyList other(builtInGames());
        VERIFY_OK(one.listen(m_loopback));
        VERIFY_OK(other.listen(m_loopback));
        const QString key = newKey();
        const Beacon beacon(m_loopback, {"Chess & Co", {}, 99, key});
        const Sighting expected{key, {"127.0.0.1", 99}, "Chess & Co", {}};
        QVERIFY(runUntil(
            [&] { return one.rows().contains(expected) && other.rows().contains(expected); }));
    }

    void theLongestNameFitsADatagram()
    {
        const Advert longest{QString::fromUtf8("\xf0\x9f\x9a\x80").repeated(200), "evopawness",
                             65535, newKey()};
        VERIFY_OK(Advert::decode(longest.encode()));
    }

    void badAdvertsAreNotListed()
    {
        NearbyList list(builtInGames());
        const QJsonObject good = *parseJsonObject(advert(newKey()));
        for (const QJsonObject &change : QList<QJsonObject>{{{"threefronts", 2}},
                                                            {{"port", 0}},
                                                            {{"port", 65536}},
                                                            {{"key", "short"}},
                                                            {{"game", "chess"}},
                                                            {{"name", 7}},
                                                            {{"more", QString(500, u'x')}}})
            QVERIFY2(!list.hear(jsonText(withDefaults(change, good)), "10.0.0.1"),
                     jsonText(change));
        QVERIFY(!list.hear("\xff", "10.0.0.1"));
        QVERIFY(list.hear(jsonText(withDefaults({{"name", "a\x1b[2J\nb"}}, good)), "10.0.0.1"));
        QVERIFY(!list.at(0).name.contains(u'\x1b') && !list.at(0).name.contains(u'\n'));
    }

    void theListIsCappedAndForgets()
    {
        ManualTime time;
        NearbyList list(builtInGames(), time);
        const QAbstractItemModelTester tester(&list);
        for (int each = 0; each < 20; ++each)
            list.hear(advert(newKey()), "10.0.0.1");
        QCOMPARE(list.rowCount(), NearbyList::mostFromOneMachine);
        for (int each = 0; each < 100; ++each)
            list.hear(advert(newKey()), QString("10.0.1.%1").arg(each));
        QCOMPARE(list.rowCount(), NearbyList::mostListed);

        const QString key = list.at(0).key;
        time.advance(3s);
        QVERIFY(!list.hear(advert(key), "10.0.0.2"));
        QVERIFY(list.hear(advert(key), "10.0.0.1"));
        time.advance(3s);
        QVERIFY(runUntil([&] { return list.rowCount() == 1; }));
        QCOMPARE(list.at(0).host.name, "10.0.0.1");
    }

    void nobodyMayKnockAtAGameThatIsNotListed()
    {
        const TestHost host(setupOf("evopawness"));
        VERIFY_CONTAINS(knockAt(host, "Ada")->failure, "without an invite");
    }

    void eachWhoIsLetInGetsASeatOfTheirOwn()
    {
        const TestHost host(setupOf("evopawness"));
        host.server->setListing("Bo");
        const auto ada = knockAt(host, "Ada");
        const auto eve = knockAt(host, "Eve");
        const auto cy = knockAt(host, "Cy");
        const QList<Knock> knocks = knocksAt(host);
        QCOMPARE(knocks.size(), 3);
        QCOMPARE(knocks[0].code, ada->code);
        QCOMPARE(knocks[2].code, cy->code);
        QVERIFY(ada->token.isEmpty());

        for (const Knock &knock : knocks)
            VERIFY_OK(host.server->answerKnock(knock.id, knock.name != "Eve"));
        QVERIFY(runUntil([&] {
            return !ada->token.isEmpty() && !cy->token.isEmpty() && !eve->failure.isEmpty();
        }));
        QCOMPARE(ada->token, host.token(0));
        QCOMPARE(cy->token, host.token(1));
        QVERIFY(eve->token.isEmpty());
        VERIFY_REFUSED(host.server->answerKnock(knocks[0].id, true), "no longer waiting");
    }

    void aFullGameShutsItsDoor()
    {
        const TestHost host(setupOf("evopawness"));
        host.server->setListing("Bo");
        const auto late = knockAt(host, "Ada");
        const auto one = host.join(0);
        const auto other = host.join(1);
        QVERIFY(runUntil([&] { return late->failure.contains("without an invite"); }));
    }

    void theCodeDependsOnTheKeyAndBothNonces()
    {
        const QSet<QString> codes{shortCode("key", "a", "b"), shortCode("other", "a", "b"),
                                  shortCode("key", "c", "b"), shortCode("key", "a", "c")};
        QCOMPARE(codes.size(), 4);
    }

    void aGuestCannotChangeItsNonce()
    {
        Door door("key");
        const auto guest = knockByHand(door, "first");
        VERIFY_REFUSED(door.admit(1, "token"), "no longer waiting");
        VERIFY_CONTAINS(guest->ask({{"op", "reveal"}, {"nonce", "second"}}), "its nonce");
        QVERIFY(door.knocks().isEmpty());
    }

    void theDoorIsCappedAndNobodyWaitsForEver()
    {
        ManualTime time;
        Door door("key", time);
        const auto patient = knockByHand(door, "nonce");
        patient->ask({{"op", "reveal"}, {"nonce", "nonce"}});
        const auto silent = knockByHand(door, "nonce");
        const auto third = knockByHand(door, "nonce");
        VERIFY_CONTAINS(knockByHand(door, "nonce")->refusal(), "too many");

        time.advance(11s);
        QVERIFY(runUntil([&] { return silent->refusal().contains("in time"); }));
        QCOMPARE(door.knocks().size(), 1);
        time.advance(Door::longestWait);
        QVERIFY(runUntil([&] { return patient->refusal().contains("in time"); }));
        QVERIFY(door.knocks().isEmpty());
    }
};

QTEST_GUILESS_MAIN(NearbyTest)

} // namespace nearby_test

#include "nearby_test.moc"
