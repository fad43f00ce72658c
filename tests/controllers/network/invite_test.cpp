// Invites and addresses as people paste and type them.

#include "controllers/network/wire/identity.h"
#include "controllers/network/wire/invite.h"
#include "controllers/network/wire/tls.h"
#include "model/base/text.h"
#include "tests/support/matches.h"

#include <QHostAddress>
#include <QTest>

namespace invite_test {

using namespace tf;
using namespace tf::test;

class InviteTest : public QObject
{
    Q_OBJECT

    const QString m_key = QString(20, u'k') + "-_" + QString(21, u'9');
    const QString m_token = QString(21, u'T') + u'-';
    const QString m_clean = "threefronts://example.org:5/" + m_key + u'/' + m_token;

private slots:
    void isFoundHoweverItIsPasted_data()
    {
        QTest::addColumn<QString>("pasted");
        QTest::newRow("clean") << m_clean;
        QTest::newRow("with a line break") << "  " + m_clean + "\r\n";
        QTest::newRow("in a sentence") << "Join me at " + m_clean + ". See you/them soon";
        QTest::newRow("in brackets") << u'<' + m_clean + u'>';
        QTest::newRow("with a slash after it") << m_clean + u'/';
        QTest::newRow("capitalised") << u'T' + m_clean.sliced(1);
        QTest::newRow("wrapped in its key") << QString(m_clean).insert(40, "\n");
        QTest::newRow("wrapped and quoted in its token")
            << "> " + QString(m_clean).insert(80, "\r\n> ");
        QTest::newRow("with an unseen break") << QString(m_clean).insert(80, QChar(0x200b));
    }

    void isFoundHoweverItIsPasted()
    {
        QFETCH(QString, pasted);
        const auto invite = Invite::parse(pasted);
        VERIFY_OK(invite);
        QCOMPARE(invite->text(), m_clean);
    }

    void aDamagedOneSaysWhere()
    {
        VERIFY_REFUSED(Invite::parse("https://example.org"), "begins with threefronts://");
        VERIFY_REFUSED(Invite::parse(m_clean.chopped(1)), "token");
        VERIFY_REFUSED(Invite::parse(m_clean + u'x'), "token");
        VERIFY_REFUSED(Invite::parse(m_clean.first(50)), "key");
        VERIFY_REFUSED(Invite::parse(QString(m_clean).replace(":5", ":70000")), "address");
        VERIFY_REFUSED(Invite::parse(QString(m_clean).replace(":5", ":0")), "address");
    }

    void addressesTakeEveryUsualForm()
    {
        const auto read = [](const QString &text) { return Endpoint::parse(text, 9)->text(); };
        QCOMPARE(read(" Example.org "), "example.org:9");
        QCOMPARE(read("127.0.0.1:0"), "127.0.0.1:0");
        QCOMPARE(read(":80"), ":80");
        QCOMPARE(read("::1"), "[::1]:9");
        QCOMPARE(read("[::1]:80"), "[::1]:80");
        for (const char *bad : {"", "a b", "me@host", "host:port", "host/path"})
            VERIFY_REFUSED(Endpoint::parse(bad), "is no address");
    }

    void theHomeNetworkComesBeforeVirtualOnes()
    {
        const QStringList best{"192.168.178.20", "10.0.0.5",    "192.168.137.1", "192.168.56.1",
                               "172.17.0.1",     "2001:db8::5", "127.0.0.1"};
        QList<QHostAddress> addresses;
        for (const QString &name : best)
            addresses.prepend(QHostAddress(name));
        QCOMPARE(likeliestFirst(addresses), best);
    }

    void newKeysAndTokensFitAnInvite()
    {
        const Invite made{{"::1", 1}, Identity::create()->fingerprint(), newToken()};
        const auto read = Invite::parse(made.text());
        VERIFY_OK(read);
        QCOMPARE(read->text(), made.text());
        QVERIFY(newToken() != made.token && Identity::create()->fingerprint() != made.key);
    }

    void aStrangersTextIsOnePlainLine()
    {
        QCOMPARE(
            plainLine(QString("a\x1b[2J\nb") + QChar(0x202e) + QChar(0x9b) + QChar(0xe000) + "<b>",
                      99),
            "a[2J b<b>");
        QCOMPARE(plainLine("😀😀😀", 2), "😀😀");
    }
};

QTEST_GUILESS_MAIN(InviteTest)

} // namespace invite_test

#include "invite_test.moc"
