// The one codec between a table and its guests.

#include "controllers/protocol/message_reader.h"
#include "controllers/protocol/request_json.h"
#include "controllers/protocol/update_json.h"
#include "model/base/json.h"
#include "tests/support/matches.h"
#include "tests/support/network.h"
#include "tests/support/own_table.h"

#include <QTest>

namespace protocol_test {

using namespace std::chrono_literals;
using namespace tf;
using namespace tf::test;

namespace {

/// Knows its table by the lines that a guest has heard.
class ReadingClient final : public Client
{
public:
    void submit(const Request &) override {}

    Status read(const QJsonObject &line)
    {
        const auto message = m_reader.read(line);
        if (message && *message)
            receive(**message);
        return message ? Status() : message.error();
    }

private:
    MessageReader m_reader{catalog()};
};

void compareWithFeed(const Client &client, const Table &table, int seat)
{
    Feed feed(table, Viewer::atSeat(seat));
    const message::Update truth = *feed.news();
    const auto plain = [](const Frame &frame) {
        return std::tuple(frame.viewer, frame.step, frame.turn, frame.toMove, frame.isLookingBack,
                          frame.awaitsHuman, frame.outcome.value_or(Outcome()).best,
                          frame.outcome.value_or(Outcome()).reason);
    };
    QVERIFY(plain(client.frame()) == plain(*truth.frame));
    QVERIFY(*client.frame().view == *truth.frame->view);
    QVERIFY(!truth.frame->lastEvents || *client.frame().lastEvents == *truth.frame->lastEvents);
    HistoryModel history;
    history.setSeats(client.setup().seats);
    history.apply(*truth.history);
    history.setSteps(truth.frame->step, truth.frame->step);
    QCOMPARE(client.history().rowCount(), history.rowCount());
    for (int row = 0; row < history.rowCount(); ++row)
        QVERIFY(valueAt<HistoryLine>(client.history().index(row))
                == valueAt<HistoryLine>(history.index(row)));
}

} // namespace

class ProtocolTest : public QObject
{
    Q_OBJECT

private slots:
    void requestsAreWrittenAsTheManualSays()
    {
        using namespace request;
        const QList<std::pair<Request, QByteArray>> lines{
            {Join{"t", "Ada", true, 7},
             R"({"heard":7,"name":"Ada","op":"join","pings":true,"protocol":1,"token":"t"})"},
            {Play{"c4", false, 3}, R"({"action":"c4","n":3,"op":"play"})"},
            {Play{"end", true, 0}, R"({"action":"end","n":0,"op":"play","untilEvent":true})"},
            {LookAt{4}, R"({"op":"lookAt","step":4})"},
            {Say{"hi"}, R"({"op":"say","text":"hi"})"},
            {Propose{Proposal::Rematch}, R"({"op":"offer","what":"rematch"})"},
            {Answer{true}, R"({"accept":true,"op":"answer"})"},
            {SkipToResult{}, R"({"op":"skipToResult"})"},
            {Ping{}, R"({"op":"ping"})"},
            {Done{}, R"({"op":"done"})"}};
        for (const auto &[request, line] : lines) {
            QCOMPARE(jsonText(requestJson(request)), line);
            QCOMPARE(jsonText(requestJson(*requestFromJson(*parseJsonObject(line)))), line);
        }
    }

    void aGuestKnowsWhatItsSeatsFeedDoes()
    {
        Random random(1);
        for (const Setup &setup : {setupOf("evopawness"), setupOf("battleship"), setupOf("cellar"),
                                   setupOf("betelgeuse", {{"fog", true}, {"startShips", 20}})}) {
            const TestHost host(setup);
            std::vector<std::unique_ptr<RawGuest>> guests(setup.seats.size());
            for (int seat = 0; auto &guest : guests)
                guest = host.join(seat++);
            ReadingClient client;
            for (int step = 0; step < 60 && !QTest::currentTestFailed(); ++step) {
                for (const QJsonObject &line : std::exchange(guests[0]->heard, {}))
                    VERIFY_OK(client.read(line));
                compareWithFeed(client, *host.table, 0);
                const auto mover = host.match().toMove();
                if (!mover)
                    break;
                if (const auto cursor = host.table->turns().takebackOf(*mover);
                    cursor && random.chance(0.1))
                    host.table->takeBack(*cursor, *mover);
                else
                    VERIFY_OK(host.table->host().play(
                        host.match().view(Viewer::atSeat(*mover))->randomAction(random)));
                settle();
            }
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
            OwnTable table(1);
            table.autoplay().setPace({1h, 1ms}); // The test plays for the bots.
            QByteArrayList sent;
            connect(&table.screen, &Screen::sent, [&](const Message &message) {
                sent << jsonText(updateJson(std::get<message::Update>(message)));
            });
            table.start(Match(seated(setupOf(game, rules, seed), {"human", "novice"})));
            for (const QString &action : script.split(u';')) {
                if (!table.host().play(action))
                    QTest::qFail(qPrintable(action), __FILE__, __LINE__);
            }
            return sent;
        };
        const QByteArrayList sent = sentFor(scripts[0], 1);
        QCOMPARE(sent.size(), scripts[0].count(u';') + 2);
        QCOMPARE(sentFor(scripts[1], otherSeed), sent);
    }

    void theSeedComesOnlyWithTheEnd()
    {
        const TestHost host(setupOf("evopawness", {}, 987654321));
        const auto guest = host.join(0);
        const auto rival = host.join(1);
        QCOMPARE(guest->play("a8+"), "");
        QVERIFY(!jsonText(listJson(guest->heard, std::identity())).contains("987654321"));
        QCOMPARE(rival->play("resign"), "");
        ReadingClient client;
        for (const QJsonObject &line : std::as_const(guest->heard))
            VERIFY_OK(client.read(line));
        QCOMPARE(client.progress().seed, 987654321);
    }

    void aBadRequestIsRefusedWithItsCause()
    {
        OwnTable empty(1);
        DirectClient client(empty.screen);
        VERIFY_REFUSED(answerTo(client, request::Undo{}), "no game is open");

        const TestHost host(setupOf("evopawness"));
        const auto guest = host.join(0);
        for (const auto &[line, cause] :
             {std::pair("{", "not valid JSON"), std::pair(R"({"op":"peek"})", "unknown op 'peek'"),
              std::pair(R"({"op":"play","n":0})", "'action' is missing"),
              std::pair(R"({"op":"lookAt","step":9})", "no earlier step 9"),
              std::pair(R"({"op":"skipToResult"})", "bots play alone"),
              std::pair(R"({"op":"undo"})", "unknown op"),
              std::pair(R"({"op":"giveSeat","player":"cmd:sh"})", "unknown op")}) {
            guest->sendLine(line);
            settle();
            VERIFY_CONTAINS(guest->refusal(), cause);
        }
    }

    void aBadMessageChangesNothing()
    {
        const TestHost host(setupOf("evopawness"));
        const auto guest = host.join(0);
        const auto rival = host.join(1);
        QCOMPARE(guest->play("a8+"), "");
        ReadingClient client;
        for (const QJsonObject &line : std::as_const(guest->heard))
            VERIFY_OK(client.read(line));

        for (const auto &[part, other] :
             {std::pair(R"("seat":0)", R"("seat":7)"),
              std::pair(R"("cause":"action")", R"("cause":"new")"),
              std::pair(R"("toMove":1)", R"("toMove":null)"), std::pair("a8", "z0")}) {
            QVERIFY2(
                !client.read(*parseJsonObject(jsonText(guest->position()).replace(part, other))),
                part);
            compareWithFeed(client, *host.table, 0);
        }
    }
};

QTEST_GUILESS_MAIN(ProtocolTest)

} // namespace protocol_test

#include "protocol_test.moc"
