// What each game's decoder refuses beyond the contract: well-formed fields that make no sense.

#include "model/base/json.h"
#include "tests/support/matches.h"

#include <QRegularExpression>

namespace codec_test {

using namespace tf;
using namespace tf::test;

namespace {

Match sampleOf(const QString &game)
{
    if (game == "evopawness")
        return matchAfter(setupOf(game, {{"runePeriod", 2}}, 1, "rebalanced"), "a8+ a2+");
    if (game == "battleship")
        return matchAfter(setupOf(game, {{"announceSunk", true}}),
                          "place a1h,a3h,a5h;place a1v,c1v,e1v;e1;a1;b1;e5");
    return matchAfter(setupOf(game, {{"fog", true}, {"startShips", 20}}),
                      "1 2 5;rally 1 3;end;end");
}

} // namespace

class CodecTest : public QObject
{
    Q_OBJECT

private slots:
    void explainsRefusals_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("cause");
        const char *game = "evopawness";
        const auto row = [&](const char *pattern, const char *replacement, const char *cause) {
            QTest::addRow("%s: %s", game, cause) << game << pattern << replacement << cause;
        };
        row(R"("c8")", R"("a8")", "pieces[2]: two pieces are on a8");
        row(R"("c8")", R"("c10")", "pieces[2]: square: there is no square c10");
        row(R"("id":2,)", R"("id":1,)", "two pieces have the id 1");
        row(R"("king")", R"("queen")", "its king has the first");
        row(R"("soldier")", R"("rook")", "only a soldier can be inactive");
        row(R"("step":1)", R"("step":4)", "'step' must be a whole number from 1 to 3, not 4");
        row(R"(,\{[^{]*"i2"[^}]*\})", "", "must number 12, not 11");
        row(R"("mana":\[)", R"("mana":[1,)", "a number for each of the two seats");
        row(R"("a5")", R"("a8")", "a8: a rune needs a square to itself");

        game = "battleship";
        row(R"("b1")", R"("e1")", "shots[1]: e1 has already been shot");
        row(R"("b1")", R"("f1")", "outside the sea");
        row(R"("e5")", R"("b1")", "incoming[1]: the ships give another answer at b1");
        row(R"("a3h")", R"("b1h")", "ships: the ships at a1 and b1 overlap");
        row(R"("length":3)", R"("length":2)", "must be the ships of the rules");
        row(R"("e1","length":1)", R"("e1","length":2)", "e1 cannot have sunk a ship of length 2");
        row(R"("shooting")", R"("placing")", "before both fleets are placed");
        row(R"("shots":\[)",
            R"("shots":[{"cell":"a2","result":"hit"},{"cell":"b2","result":"hit"},)"
            R"({"cell":"a3","result":"hit"},{"cell":"b3","result":"hit"},)"
            R"({"cell":"a4","result":"hit"},{"cell":"b4","result":"hit"},)",
            "more hits than the fleet has cells");

        game = "betelgeuse";
        row(R"("to":2)", R"("to":7)", "fleets[0]: 'to' must be a whole number from 1 to 6, not 7");
        row(R"("to":3)", R"("to":1)", "cannot send ships to the same star");
        row(R"("turn":2)", R"("turn":30)", "fleets[0]: the fleet was due in the past");
        row(R"("launch":1,"owner":0)", R"("launch":1,"owner":1)", "fog would hide this fleet");
        row(R"("ships":null)", R"("ships":3)", "must be null under fog");
        row(R"("x":\d+,"y":\d+)", R"("x":0,"y":0)", "stars[1]: another star is in the same cell");
        row(R"(,\{"id":6[^}]*\})", "", "the number of stars must be 6, not 5");
        row(R"("ships":0)", R"("ships":2000040)", "ships more than the rules could have built");
    }

    void explainsRefusals()
    {
        QFETCH(QString, game);
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        QFETCH(QString, cause);
        const Match match = sampleOf(game);
        QString text = jsonText(viewJson(match, Viewer::atSeat(0)));
        text.replace(QRegularExpression(pattern), replacement);
        VERIFY_REFUSED(
            match.game().viewFromJson(match.setup().rules, *parseJsonObject(text.toUtf8())), cause);
    }

    void missesEverywhereLeaveNoRoomForAFleet()
    {
        const Match match =
            matchAfter(setupOf("battleship"), "place a1h,a3h,a5h;place a1v,c1v,e1v");
        QJsonArray shots;
        for (int cell = 0; cell < 20; ++cell)
            shots << QJsonObject{{"cell", QString("%1 %2").arg(cell % 5 + 1).arg(cell / 5 + 1)},
                                 {"result", "miss"}};
        QJsonObject view = viewJson(match, Viewer::atSeat(0));
        view.insert("shots", shots);
        VERIFY_REFUSED(match.game().viewFromJson(match.setup().rules, view), "no room");
    }

    void aFinishedOrFoggedViewCannotAct()
    {
        QVERIFY(!sampleOf("betelgeuse").view(Viewer::atSeat(1))->canAct());
        for (const char *game : {"evopawness", "battleship", "betelgeuse"}) {
            Match match(setupOf(game));
            for (Random random(1); match.toMove();)
                playRandomly(match, random, 100);
            QVERIFY2(!match.view(Viewer::spectator())->canAct(), game);
        }
    }
};

QTEST_GUILESS_MAIN(CodecTest)

} // namespace codec_test

#include "codec_test.moc"
