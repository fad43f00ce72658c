// Positions as people type them.

#include "model/base/json.h"
#include "model/storage/files.h"
#include "model/storage/position_file.h"
#include "model/storage/save_file.h"
#include "tests/support/matches.h"

namespace position_test {

using namespace tf;
using namespace tf::test;

namespace {

const QByteArray kings =
    R"({"square":"e9","seat":0,"kind":"king"},{"square":"e1","seat":1,"kind":"king"})";
const QByteArray duellists =
    kings
    + R"(,{"square":"d3","seat":0,"kind":"knight"},{"square":"a2","seat":1,"kind":"soldier"})";
const QByteArray twoStars =
    R"("stars":[{"x":0,"y":0,"owner":0,"production":9,"ships":50},{"x":6,"y":0,"owner":1,"production":9,"ships":5}])";

QByteArray saveAt(const QByteArray &game, const QByteArray &view, const QByteArray &more = {})
{
    const QByteArray rules = game == "betelgeuse" ? R"("rules":{"stars":2},)" : "";
    return R"({"format":"threefronts","version":2,"game":)" + jsonText(QString(game)) + ',' + rules
           + R"("start":{)" + more + R"("view":{)" + view + "}}}";
}

} // namespace

class PositionTest : public QObject
{
    Q_OBJECT

private slots:
    void whatIsLeftOutIsAsUsual()
    {
        auto match = decodeMatch(
            saveAt("evopawness",
                   R"("pieces":[)" + duellists + R"(],"runes":[{"square":"a3","bonus":"atk"}])",
                   R"("toMove":1,)"),
            catalog());
        VERIFY_OK(match);
        const QJsonObject view = viewJson(*match);
        QCOMPARE(view["turn"], 2);
        QCOMPARE(view["pieces"][1]["atk"], 5);
        QCOMPARE(view["fallen"].toArray().size(), 8);
        for (const char *action : {"a2+", "d3xe1", "a2-a3"})
            VERIFY_OK(match->play(action));
        QCOMPARE(viewJson(*match)["pieces"][3]["atk"], 3);
    }

    void aFleetNeedsNoLaunchAndMayHaveLeftBeforeTheGame()
    {
        auto match = decodeMatch(
            saveAt("betelgeuse",
                   twoStars + R"(,"fleets":[{"owner":0,"from":1,"to":2,"ships":900,"arrival":1}])"),
            catalog());
        VERIFY_OK(match);
        QVERIFY(!match->play("cancel 1"));
        for (const char *action : {"end", "end"})
            VERIFY_OK(match->play(action));
        QCOMPARE(match->outcome()->winner(), 0);
    }

    void hiddenShipsFollowTheSeedAndAgreeWithTheShots()
    {
        QSet<QByteArray> fleets;
        for (int seed = 0; seed < 20; ++seed) {
            const QByteArray save =
                saveAt("battleship",
                       R"("shots":[{"cell":"C3","result":"Hit"},{"cell":"c4","result":"miss"}])");
            const auto match = decodeMatch(
                save.chopped(1) + ",\"seed\":" + QByteArray::number(seed) + '}', catalog());
            VERIFY_OK(match);
            // Reading a whole view fires the shots at the ships again.
            VERIFY_OK(match->game().viewFromJson(match->setup().rules, viewJson(*match)));
            QVERIFY(encodeMatch(*match).contains("enemyShips"));
            fleets << jsonText(viewJson(*match)["enemyShips"]);
        }
        QVERIFY(fleets.size() > 15);
    }

    void aRematchHidesTheFleetsAfresh()
    {
        const auto first = decodeMatch(
            saveAt("battleship", R"("shots":[{"cell":"c3","result":"hit"}])"), catalog());
        const auto reopened = decodeMatch(encodeMatch(*first), catalog());
        const QJsonObject again = viewJson(Match(reopened->setup().forRematch(5)));
        QCOMPARE(again["shots"], viewJson(*first)["shots"]);
        QVERIFY(again["ships"] != viewJson(*first)["ships"]
                && again["enemyShips"] != viewJson(*first)["enemyShips"]);
    }

    void onlyASaveThatNeedsItIsVersionTwo()
    {
        const auto versionOf = [](const Setup &setup) {
            return parseJsonObject(encodeMatch(Match(setup)))->value("version");
        };
        Setup setup = setupOf("evopawness");
        QCOMPARE(versionOf(setup), 1);
        setup.clock = *TimeControl::parse("5+3");
        QCOMPARE(versionOf(setup), 2);
        setup.clock.reset();
        setup.start = *Start::of(*setup.game, setup.rules, *Match(setup).view(Viewer::spectator()));
        QCOMPARE(versionOf(setup), 2);
    }

    void aSaveGivesThePositionAtItsCursor()
    {
        Match match = matchAfter(setupOf("evopawness"), "a8+ a2+ a8-a7");
        match.seek(1);
        const auto file = PositionFile::decode(encodeMatch(match), catalog(), nullptr);
        VERIFY_OK(file);
        QCOMPARE(file->start, QJsonObject({{"toMove", 1}, {"view", viewJson(match)}}));
        VERIFY_REFUSED(
            PositionFile::decode(encodeMatch(match), catalog(), *catalog().find("battleship")),
            "of EvoPawness, not of Battleship");
    }

    void aMisspeltKeyIsNamed()
    {
        Warnings warnings;
        VERIFY_OK(decodeMatch(saveAt("evopawness", R"("manna":[9,9],"pieces":[)" + duellists + ']'),
                              catalog(), &warnings));
        VERIFY_CONTAINS(warnings.join(u' '), "did you mean 'mana'?");
    }

    void aKeyOutOfItsPlaceIsNamedWithThePlace_data()
    {
        QTest::addColumn<QByteArray>("save");
        QTest::addColumn<QString>("warning");
        const auto row = [](const QByteArray &save, const char *warning) {
            QTest::newRow(warning) << save << warning;
        };
        const QByteArray pieces = R"("pieces":[)" + duellists + ']';
        row(saveAt("evopawness", pieces + R"(,"runes":[{"square":"c5","Kind":"hp"}])"),
            "view: runes[0]: the field 'Kind' does not belong here");
        row(saveAt("evopawness", pieces).replace(R"("knight")", R"("knight","mana":9)"),
            "pieces[2]: the field 'mana'");
        row(saveAt("evopawness", pieces + R"(,"hp":3)"), "view: the field 'hp'");
        row(saveAt("evopawness", pieces, R"("turn":3,)"), "'turn' was ignored beside 'view'");
        row(saveAt("evopawness", pieces, R"("rules":{"kingHp":9},)"), "own rules were ignored");
        row(saveAt("battleship", R"("shots":[{"cell":"c3","result":"hit","seat":1}])"),
            "shots[0]: the field 'seat'");
        row(saveAt("betelgeuse", twoStars).replace(R"("ships":5})", R"("ships":5,"seat":1})"),
            "stars[1]: the field 'seat'");
    }

    void aKeyOutOfItsPlaceIsNamedWithThePlace()
    {
        QFETCH(QByteArray, save);
        QFETCH(QString, warning);
        Warnings warnings;
        VERIFY_OK(decodeMatch(save, catalog(), &warnings));
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings.first(), warning);
    }

    void aPositionSurvivesMailAndChat()
    {
        const auto pasted = [](const char *name) {
            return *readFile(QString(TEST_DATA "/cases/pasted-%1.txt").arg(name));
        };
        const QByteArray plain = pasted("fence").split('\n').at(1);
        for (const QByteArray &text :
             {pasted("fence"), pasted("nbsp"), pasted("quotes"), QByteArray('`' + plain + '`'),
              QByteArray("Look:\r\n~~~\r\n" + plain + "\r\n~~~\r\nWhat now?"),
              QByteArray("> " + pasted("nbsp").replace("\n", "\n> ")),
              QByteArray("\u200b" + plain + "\u2028")}) {
            const auto file = PositionFile::decode(text, catalog(), nullptr);
            VERIFY_OK(file);
            QCOMPARE(file->start, *parseJsonObject(plain));
        }
        VERIFY_REFUSED(PositionFile::decode("```\n{\"view\"：{}}\n```", catalog(), nullptr),
                       "line 2, column 8: not valid JSON (stray character '：', U+FF1A)");
        VERIFY_REFUSED(parseJsonObject(pasted("nbsp")), "stray invisible character U+00A0");
    }

    void aHugePositionIsRefusedByItsLimit()
    {
        const auto withFleets = [](int count) {
            const QByteArray fleet = R"({"owner":0,"from":1,"to":2,"ships":1,"arrival":1})";
            return QByteArray(twoStars + R"(,"fleets":[)" + QByteArrayList(count, fleet).join(',')
                              + ']');
        };
        VERIFY_OK(decodeMatch(saveAt("betelgeuse", withFleets(20'000)), catalog()));
        VERIFY_REFUSED(decodeMatch(saveAt("betelgeuse", withFleets(20'001)), catalog()),
                       "'fleets' has 20001 items, and the limit for a list in a position is 20000");
        const QByteArray huge = withFleets(200'000);
        VERIFY_REFUSED(PositionFile::decode("{\"view\":{" + huge + "}}", catalog(), nullptr),
                       "larger than 4 MiB");
        VERIFY_REFUSED(PositionFile::decode(saveAt("betelgeuse", huge), catalog(), nullptr),
                       "more than 200000 objects");
    }

    void refusalsNameThePlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("save");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray &save, const char *cause) {
            QTest::newRow(cause) << save << cause;
        };
        const auto board = [](const QByteArray &pieces, const QByteArray &rest = {}) {
            return saveAt("evopawness", R"("pieces":[)" + pieces + ']' + rest);
        };
        const QByteArray rook = R"(,{"square":"d3","seat":1,"kind":"rook"})";
        row(board(duellists + rook), "start: view: pieces[4]: two pieces are on d3");
        row(board(duellists + R"(,{"square":"a9","seat":0,"kind":"king"})"),
            "pieces[4]: Black has two kings");
        row(board(duellists + rook.repeated(5)), "pieces[8]: White has more than five pieces");
        row(board(rook.mid(1)), "Black has no king");
        row(board(kings + rook), "Black has only a king");
        row(board(duellists + R"(,{"square":"j1","seat":0,"kind":"rook"})"),
            "there is no square j1");
        row(board(duellists, R"(,"runes":[{"square":"d3"}])"),
            "runes[0]: d3: a rune needs a square to itself");
        row(board(duellists, R"(,"quiet":100)"), "drawn already");
        row(saveAt("evopawness", R"("turn":1,"pieces":[)" + duellists + ']', R"("toMove":1,)"),
            "on turn 1 'toMove' must be 0");
        row(saveAt("evopawness", {}, R"("toMove":2,)"),
            "'toMove' must be a whole number from 0 to 1");

        row(saveAt(
                "battleship",
                R"("shots":[{"cell":"a1","result":"hit"},{"cell":"b1","result":"hit"},{"cell":"a2","result":"hit"},{"cell":"e5","result":"miss"}])"),
            "shots[2]: no fleet explains the answer at a2");
        row(saveAt("battleship", R"("turn":7)"), "'turn' must be a whole number from 1 to 1");
        row(saveAt(
                "battleship",
                R"("phase":"placing","ships":[{"at":"a5h","length":1},{"at":"a1h","length":3},{"at":"a3h","length":2}])"),
            "seat 0 has yet to place");

        const auto sky = [](const QByteArray &rest) {
            return saveAt("betelgeuse", twoStars + rest);
        };
        row(sky(R"(,"turn":9,"fleets":[{"owner":0,"from":1,"to":2,"ships":3,"arrival":8}])"),
            "fleets[0]: the fleet was due in the past");
        row(sky(R"(,"fleets":[{"owner":0,"from":1,"to":2,"ships":3,"arrival":5}])"),
            "would arrive on turn 4, not 5");
        row(sky(R"(,"fleets":[{"owner":1,"from":2,"to":1,"ships":3,"arrival":4}])"),
            "seat 1 cannot have ordered");
        row(saveAt(
                "betelgeuse",
                R"("turn":2,"stars":[{"x":0,"y":0,"owner":0,"production":9,"ships":1500000},{"x":6,"y":0,"owner":1}],)"
                R"("sightings":[{"star":2,"turn":1,"owner":1,"ships":1500000}])")
                .replace(R"("stars":2)", R"("stars":2,"fog":true)"),
            "ships more than the rules could have built");
        row(sky(R"(,"out":[1])"), "seat 1 is out, but owns a star");
        row(sky(R"(,"turn":501)"), "past the turn limit");
        row(sky({}).replace(R"("owner":1)", R"("owner":0)"), "over already");
    }

    void refusalsNameThePlaceAndCause()
    {
        QFETCH(QByteArray, save);
        QFETCH(QString, cause);
        VERIFY_REFUSED(decodeMatch(save, catalog()), cause);
    }
};

QTEST_GUILESS_MAIN(PositionTest)

} // namespace position_test

#include "position_test.moc"
