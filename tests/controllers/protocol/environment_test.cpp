#include "controllers/protocol/environment.h"
#include "model/base/json.h"
#include "tests/support/matches.h"

#include <QTemporaryDir>

#include <sstream>

namespace environment_test {

using namespace tf;
using namespace tf::test;

class EnvironmentTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Environment> m_environment;

    QJsonObject ask(const QJsonObject &request) { return m_environment->answer(jsonText(request)); }
    QJsonObject play(const QString &action) { return ask({{"op", "play"}, {"action", action}}); }

private slots:
    void init()
    {
        m_environment = std::make_unique<Environment>(catalog());
        ask({{"op", "new"}, {"game", "evopawness"}, {"seed", 7}});
    }

    void playsUndoesAndEnds()
    {
        const QJsonObject start = ask({{"op", "view"}, {"seat", 0}});
        QCOMPARE(start["actions"], QJsonArray({"a8+", "c8+", "e8+", "g8+", "i8+"}));
        QVERIFY(start["winner"].isNull() && start["utility"].isNull());
        QCOMPARE(play("A8+").value("view")["mana"], QJsonArray({2, 6}));
        QCOMPARE(ask({{"op", "undo"}}), start);

        const QJsonObject end = play("resign");
        QVERIFY(end["over"].toBool() && end["toMove"].isNull());
        QCOMPARE(end["winner"], 1);
        QCOMPARE(end["utility"], QJsonArray({-1, 1}));
        QCOMPARE(end["actions"], QJsonArray());
        QCOMPARE(ask({{"op", "think"}}).value("error"), "the game is over");
    }

    void thinkLearnsFromFinishedPositionsAndRefusesOthers()
    {
        const QJsonObject otherGame = play("resign");
        const auto begin = [this] {
            ask({{"op", "new"}, {"game", "battleship"}, {"preset", "classic"}});
            play("place a1h,a3h,a5h,a7h,a9h");
            return play("place f2h,g4h,h6h,h8h,i10h");
        };
        const QJsonObject unfinished = begin();
        const QJsonObject finished = play("resign");
        const auto think = [this](const QJsonValue &past) {
            return ask({{"op", "think"}, {"seed", 1}, {"nodes", 100'000}, {"past", past}});
        };
        begin();
        int shots = 0;
        while (!ask({{"op", "view"}}).value("over").toBool()) {
            play(think(QJsonArray{finished, finished}).value("action").toString());
            play(QString("%1 %2").arg(10 - shots % 2).arg(1 + shots / 2));
            QCOMPARE_LT(++shots, 20);
        }

        begin();
        QCOMPARE(think(QJsonArray{finished, unfinished}).value("error"),
                 "past[1]: that game is not over");
        VERIFY_CONTAINS(think(QJsonArray{otherGame}).value("error").toString(),
                        "not of battleship");
        VERIFY_CONTAINS(think(QJsonArray{7}).value("error").toString(),
                        "expected a finished position");
        VERIFY_CONTAINS(think(finished).value("error").toString(), "a list");
    }

    void takesKeysInAnyCaseAndWarnsOfUnknownOnes()
    {
        const QJsonObject novice = ask({{"op", "think"}, {"level", "novice"}, {"seed", 1}});
        QVERIFY(!novice.contains("warnings"));
        QJsonObject typed = ask({{"OP", "Think"}, {"Level", "novice"}, {"seed", 1}, {"node", 50}});
        QCOMPARE(typed.take("warnings"),
                 QJsonArray{"the unknown field 'node' was ignored; did you mean 'nodes'?"});
        QCOMPARE(typed, novice);
        QVERIFY(!play("a8+").contains("warnings"));
    }

    void thinksRepeatablyAndPlaysNothing()
    {
        const QJsonObject request{
            {"op", "think"}, {"level", "master"}, {"nodes", 3000}, {"seed", "1"}};
        const QJsonObject thought = ask(request);
        QCOMPARE(ask(request), thought);
        QCOMPARE(play(thought["action"].toString()).value("toMove"), 1);
    }

    void savesAndLoads()
    {
        const QTemporaryDir folder;
        const QJsonObject saved = play("a8+");
        QCOMPARE(ask({{"op", "save"}, {"path", folder.filePath("g")}}), saved);
        play("a2+");
        QCOMPARE(ask({{"op", "load"}, {"path", folder.filePath("g")}}), saved);
    }

    void aRefusalNamesItsCauseAndChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray &line, const char *cause) {
            QTest::newRow(cause) << line << cause;
        };
        row("{", "not valid JSON");
        row("{}", "'op' is missing");
        row(R"({"op":"dance"})", "unknown op 'dance'");
        row(R"({"op":"undo"})", "nothing to undo");
        row(R"({"op":"play","action":4})", "'action' must be text");
        row(R"({"op":"play","action":"a2+"})", "Black's turn");
        row(R"({"op":"view","seat":2})", "from 0 to 1, not 2");
        row(R"({"op":"think","level":"human"})", "unknown level 'human'");
        row(R"({"op":"think","ms":1.5})", "'ms' must be a whole number");
        row(R"({"op":"new","game":"evopawness","rules":{"kingHp":0}})", "kingHp");
        row(R"({"op":"load","path":""})", "cannot open");
    }

    void aRefusalNamesItsCauseAndChangesNothing()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, cause);
        const QJsonObject before = ask({{"op", "view"}});
        const QJsonObject reply = m_environment->answer(line);
        QCOMPARE(reply["ok"], false);
        VERIFY_CONTAINS(reply["error"].toString(), cause);
        QCOMPARE(ask({{"op", "view"}}), before);
    }

    void skipsBlankLinesAndSurvivesLongOnes()
    {
        std::istringstream input("\n \r\n{\"op\":\"undo\"}\r\n" + std::string(3 << 20, ' ')
                                 + "\n{\"op\":\"new\",\"game\":\"evopawness\"}");
        std::ostringstream output;
        Environment(catalog()).serve(input, output);
        const QStringList replies = QString::fromStdString(output.str()).trimmed().split(u'\n');
        QCOMPARE(replies.size(), 3);
        VERIFY_CONTAINS(replies[0], "no game has been started");
        VERIFY_CONTAINS(replies[1], "longer than 1 MiB");
        VERIFY_CONTAINS(replies[2], "\"ok\":true");
    }
};

QTEST_GUILESS_MAIN(EnvironmentTest)

} // namespace environment_test

#include "environment_test.moc"
