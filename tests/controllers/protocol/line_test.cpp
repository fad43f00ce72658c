#include "controllers/protocol/line_client.h"
#include "controllers/protocol/line_server.h"
#include "controllers/table/direct_client.h"
#include "tests/support/matches.h"

#include <QSignalSpy>

namespace line_test {

using namespace std::chrono_literals;
using namespace tf;
using namespace tf::test;

namespace {

/// One game with two clients: one that calls its host, and one that has only lines of text.
struct LinkedGame
{
    LocalGame game{1};
    DirectClient direct{game};
    LineServer server{game};
    LineClient distant{catalog()};
    QByteArrayList sent;

    LinkedGame()
    {
        game.autoplay().setPace({1h, 1ms}); // The test plays for the bots.
        QObject::connect(&distant, &LineClient::written, &server, &LineServer::read);
        QObject::connect(&server, &LineServer::written, [this](const QByteArray &line) {
            sent << line;
            distant.read(line);
        });
    }
};

void compareClients(const Client &one, const Client &other)
{
    const auto plain = [](const Frame &frame) {
        return std::tuple(frame.cause, frame.viewer, frame.seats, frame.step, frame.turn,
                          frame.toMove, frame.isLookingBack, frame.awaitsHuman,
                          frame.awaitsHandOver, frame.outcome.value_or(Outcome()).best,
                          frame.outcome.value_or(Outcome()).reason);
    };
    QVERIFY(plain(one.frame()) == plain(other.frame()));
    QVERIFY(*one.frame().view == *other.frame().view);
    QVERIFY(!one.frame().lastEvents || *one.frame().lastEvents == *other.frame().lastEvents);
    QVERIFY(one.progress() == other.progress() && one.bots() == other.bots());
    QCOMPARE(one.history().rowCount(), other.history().rowCount());
    for (int row = 0; row < one.history().rowCount(); ++row)
        QVERIFY(valueAt<HistoryLine>(one.history().index(row))
                == valueAt<HistoryLine>(other.history().index(row)));
}

} // namespace

class LineTest : public QObject
{
    Q_OBJECT

private slots:
    void aClientOfLinesKnowsWhatADirectOneDoes()
    {
        using namespace request;
        Random random(1);
        for (const Setup &setup :
             {setupOf("evopawness"), setupOf("battleship"), setupOf("cellar"),
              seated(setupOf("betelgeuse", {{"fog", true}, {"startShips", 20}}),
                     {"human", "cmd:false"})}) {
            LinkedGame link;
            const QSignalSpy notices(&link.distant, &Client::noticed);
            link.game.start(Match(setup));
            const Match &match = *link.game.host().match();
            for (int step = 0; step < 150 && !QTest::currentTestFailed(); ++step) {
                const std::array<Request, 8> requests{Undo{},
                                                      Redo{},
                                                      HandOver{},
                                                      Pause{},
                                                      Resume{},
                                                      Resign{},
                                                      LookAt{random.below(match.length() + 1)},
                                                      GiveSeat{{Level::Novice}}};
                if (match.toMove() && random.chance(0.6))
                    VERIFY_OK(link.game.host().play(
                        match.view(Viewer::atSeat(*match.toMove()))->randomAction(random)));
                else
                    link.distant.submit(random.pick(requests));
                compareClients(link.direct, link.distant);
            }
            QVERIFY(!notices.value(0).value(0).toString().contains("cannot read"));
        }
    }

    void nothingSentDependsOnASecret_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QJsonObject>("rules");
        QTest::addColumn<QStringList>("scripts");
        QTest::addColumn<Seed>("otherSeed");
        QTest::newRow("future runes") << "evopawness" << QJsonObject()
                                      << QStringList{"a8+;a2+;a8-a7", "a8+;a2+;a8-a7"} << Seed(2);
        QTest::newRow("the enemy fleet") << "battleship" << QJsonObject{{"ships", QJsonArray{3, 2}}}
                                         << QStringList{"place a1h,a3h;place a1h,a4h;a1;b2;e1;a1",
                                                        "place a1h,a3h;place a1v,d3v;a1;b2;e1;a1"}
                                         << Seed(2);
        QTest::newRow("orders in fog")
            << "betelgeuse"
            << QJsonObject{{"fog", true},
                           {"startShips", 30},
                           {"width", 64},
                           {"layout", "fair"},
                           {"stars", 2}}
            << QStringList{"1 2 3;end;end;end;end", "1 2 3;end;2 1 20;2 1 5;end;end;rally 2 1;end"}
            << Seed(1);
        QTest::newRow("digging") << "cellar" << QJsonObject{{"players", 2}}
                                 << QStringList{"end;end;end", "end;dig;dig;end;end;dig"}
                                 << Seed(2);
    }

    void nothingSentDependsOnASecret()
    {
        QFETCH(QString, game);
        QFETCH(QJsonObject, rules);
        QFETCH(QStringList, scripts);
        QFETCH(Seed, otherSeed);
        const auto sentFor = [&](const QString &script, Seed seed) {
            LinkedGame link;
            link.game.start(Match(seated(setupOf(game, rules, seed), {"human", "novice"})));
            for (const QString &action : script.split(u';')) {
                if (!link.game.host().play(action))
                    QTest::qFail(qPrintable(action), __FILE__, __LINE__);
            }
            return link.sent;
        };
        const QByteArrayList sent = sentFor(scripts[0], 1);
        QCOMPARE(sent.size(), scripts[0].count(u';') + 2);
        QCOMPARE(sentFor(scripts[1], otherSeed), sent);
    }

    void theSeedComesOnlyWithTheEnd()
    {
        LinkedGame link;
        link.game.start(Match(setupOf("evopawness", {}, 987654321)));
        link.distant.submit(request::Play{"a8+"});
        QVERIFY(!link.sent.join().contains("987654321"));
        link.distant.submit(request::Resign{});
        QCOMPARE(link.distant.progress().seed, 987654321);
    }

    void aBadRequestIsRefusedWithItsCause()
    {
        LinkedGame link;
        const QSignalSpy refusals(&link.distant, &Client::refused);
        link.server.read(R"({"op":"undo"})");
        QCOMPARE(refusals.last().first(), "no game is open");
        link.game.start(Match(setupOf("evopawness")));
        for (const auto &[line, cause] :
             {std::pair("{", "not valid JSON"), std::pair(R"({"op":"peek"})", "unknown op 'peek'"),
              std::pair(R"({"op":"play"})", "'action' is missing"),
              std::pair(R"({"op":"lookAt","step":9})", "no step 9"),
              std::pair(R"({"op":"giveSeat","player":"cmd:sh"})", "no program is waiting")}) {
            link.server.read(line);
            VERIFY_CONTAINS(refusals.last().first().toString(), cause);
        }
    }

    void aBadMessageChangesNothing()
    {
        LinkedGame link;
        link.game.start(Match(setupOf("evopawness")));
        link.distant.submit(request::Play{"a8+"});
        const QSignalSpy notices(&link.distant, &Client::noticed);
        for (const auto &[part, other] :
             {std::pair(R"("seat":0)", R"("seat":7)"),
              std::pair(R"("cause":"action")", R"("cause":"new")"),
              std::pair(R"("toMove":1)", R"("toMove":null)"), std::pair("a8", "z0")}) {
            link.distant.read(QByteArray(link.sent[1]).replace(part, other));
            compareClients(link.direct, link.distant);
        }
        QCOMPARE(notices.size(), 4);
    }
};

QTEST_GUILESS_MAIN(LineTest)

} // namespace line_test

#include "line_test.moc"
