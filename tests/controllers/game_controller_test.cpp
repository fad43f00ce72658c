#include "controllers/play/game_controller.h"
#include "controllers/play/timeline.h"
#include "model/storage/files.h"
#include "tests/support/matches.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace game_controller_test {

using namespace std::chrono_literals;
using namespace tf;
using namespace tf::test;

namespace {

Setup cellar(const QStringList &players, const QString &bot = "sound")
{
    return seated(setupOf("cellar", {{"players", players.size()}, {"bot", bot}}), players);
}

} // namespace

class GameControllerTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<GameController> m_controller;

    QTemporaryDir m_folder;

    /// Writes a shell script, and gives the player that runs it.
    QString script(const QByteArray &text)
    {
        const QString path = m_folder.filePath("bot.sh");
        return writeFile(path, text) ? "cmd:sh \"" + path + '"' : QString();
    }
    void undo() { m_controller->seek(*m_controller->undoTarget()); }
    void redo() { m_controller->seek(*m_controller->redoTarget()); }
    QString failure() const { return m_controller->holdup()->failure; }
    int cursor() const { return m_controller->match()->cursor(); }
    const Frame &frame() const { return m_controller->frame(); }

private slots:
    void init()
    {
        if (qEnvironmentVariableIsSet("TSAN_OPTIONS")
            && QByteArray(QTest::currentTestFunction()).contains("Program"))
            QSKIP("TSan itself aborts at the clone() with which QProcess starts a program.");
        m_controller = std::make_unique<GameController>(1);
        m_controller->setPace({0ms, 2ms});
    }

    void undoAndRedoStepBetweenHumanDecisions()
    {
        m_controller->start(Match(cellar({"casual", "human", "casual"})));
        QTRY_VERIFY(frame().awaitsHuman);
        QVERIFY(!m_controller->undoTarget());
        VERIFY_OK(m_controller->propose("end"));
        QTRY_COMPARE(cursor(), 4);
        undo();
        QCOMPARE(cursor(), 1);
        redo();
        QCOMPARE(cursor(), 4);
        QVERIFY(!m_controller->redoTarget());
    }

    void moveNowEndsASearch()
    {
        m_controller->start(Match(cellar({"master", "human"}, "endless")));
        QVERIFY(m_controller->isThinking());
        VERIFY_REFUSED(m_controller->propose("end"), "it is A's turn");
        m_controller->moveNow();
        QTRY_VERIFY(frame().awaitsHuman);
        QVERIFY(!m_controller->isThinking());
    }

    void anAnswerAlreadyQueuedIsDroppedByUndo()
    {
        m_controller->start(Match(cellar({"human", "master"})));
        VERIFY_OK(m_controller->propose("end"));
        QThread::msleep(30); // The bot answers, but the event loop has not run.
        undo();
        QTest::qWait(30);
        QCOMPARE(cursor(), 0);
        QCOMPARE(m_controller->match()->length(), 1);
    }

    void aHumanMayResignWhileABotThinks()
    {
        m_controller->start(Match(cellar({"master", "human"}, "endless")));
        VERIFY_OK(m_controller->resign());
        QCOMPARE(frame().outcome->winner(), 0);
        QVERIFY(!m_controller->isThinking());
        undo();
        QVERIFY(m_controller->isThinking());
    }

    void aFailingBotDoesNotStopPlay()
    {
        for (const QString bot : {"throws", "illegal"}) {
            const QSignalSpy notices(m_controller.get(), &GameController::noticed);
            m_controller->start(Match(cellar({"master", "master"}, bot)));
            QTRY_VERIFY(frame().outcome);
            VERIFY_CONTAINS(notices.first().first().toString(),
                            bot == "throws" ? "out of candles" : "dig or end");
        }
    }

    void botsDoNotOverwriteUndoneActions()
    {
        Match match = matchAfter(cellar({"casual", "casual"}), "dig dig end");
        match.seek(1);
        m_controller->start(std::move(match));
        QVERIFY(m_controller->isPaused() && !m_controller->isThinking());
        m_controller->moveNow();
        QTRY_COMPARE(cursor(), 2);
        QVERIFY(!m_controller->isThinking());
        m_controller->setPaused(false);
        QTRY_VERIFY(frame().outcome);
    }

    void aForcedPassIsPlayedAnnouncedAndSkippedByUndo()
    {
        const QSignalSpy notices(m_controller.get(), &GameController::noticed);
        m_controller->start(Match(setupOf("evopawness", {{"manaStart", 2}})));
        QVERIFY(!frame().awaitsHuman);
        QTRY_COMPARE(cursor(), 1);
        VERIFY_CONTAINS(notices.first().first().toString(), "Black has no other legal action");
        QVERIFY(!m_controller->undoTarget());
    }

    void theScreenShowsOnlyItsHoldersSecrets()
    {
        m_controller->start(Match(cellar({"human", "casual", "human"})));
        QVERIFY(frame().awaitsHandOver && frame().viewer == Viewer::bystander());
        QVERIFY(!m_controller->propose("dig"));
        m_controller->handOver();
        VERIFY_OK(m_controller->propose("end"));
        QVERIFY(frame().viewer == Viewer::atSeat(0));
        QTRY_VERIFY(frame().awaitsHandOver);
        QVERIFY(frame().viewer == Viewer::bystander());
        m_controller->handOver();
        QVERIFY(frame().viewer == Viewer::atSeat(2));

        m_controller->start(Match(cellar({"casual", "casual"})));
        QVERIFY(frame().viewer == Viewer::spectator());
    }

    void undoingBehindTheCurtainDoesNotLiftIt()
    {
        m_controller->start(Match(cellar({"human", "human", "casual"})));
        m_controller->handOver();
        VERIFY_OK(m_controller->propose("end"));
        undo();
        QVERIFY(frame().awaitsHandOver && frame().viewer == Viewer::bystander());

        m_controller->handOver();
        VERIFY_OK(m_controller->resign());
        QVERIFY(m_controller->needsConsent(0));
    }

    void anActionIsRepeatedOnlyUntilAnEventThatItsSeatCanSee()
    {
        // The novice launches on turn 1, but fog hides that; the stars produce on turn 5.
        const QJsonObject rules{{"fog", true}, {"startShips", 30}, {"sendChance", 1},
                                {"stars", 2},  {"width", 64},      {"layout", "fair"}};
        m_controller->start(Match(seated(setupOf("betelgeuse", rules), {"human", "novice"})));
        VERIFY_OK(m_controller->proposeUntilEvent("end"));
        QTRY_COMPARE(viewJson(*m_controller->match()).value("turn"), 6);
        QTest::qWait(20);
        QCOMPARE(viewJson(*m_controller->match()).value("turn"), 6);
        QVERIFY(!viewJson(*m_controller->match()).value("fleets")[0].isUndefined());
    }

    void undoDoesNotCountAnothersSecretOrders()
    {
        m_controller->start(matchAfter(cellar({"human", "human"}), "end end dig dig dig end"));
        undo();
        QCOMPARE(cursor(), 2);
        m_controller->handOver();
        redo();
        QCOMPARE(cursor(), 3);
    }

    void lookingBackPausesTheBotsAndChangesNothing()
    {
        Timeline timeline(*m_controller);
        m_controller->start(
            matchAfter(cellar({"human", "master"}, "endless"), "dig end dig dig end end dig"));
        const Match::Revision revision = m_controller->match()->revision();
        QCOMPARE(timeline.lastStep(), 4); // The bot's digs are no steps.
        for (int step = 0; step < timeline.lastStep(); ++step) {
            timeline.goTo(step);
            QVERIFY(frame().isLookingBack && !frame().awaitsHuman && !m_controller->isThinking());
            QVERIFY(frame().view->toJson().value("coins")[1].isNull());
        }
        VERIFY_REFUSED(m_controller->propose("end"), "looking back");
        QVERIFY(!m_controller->resign());
        timeline.goTo(timeline.presentStep());
        QVERIFY(!frame().isLookingBack && m_controller->isThinking());
        QVERIFY(m_controller->match()->revision() == revision
                && !m_controller->match()->isAssisted());
    }

    void aReplayRunsFromTheStartToThePresent()
    {
        Timeline timeline(*m_controller);
        m_controller->start(matchAfter(setupOf("betelgeuse"), "end end"));
        timeline.setPlaying(true);
        QVERIFY(timeline.isPlaying() && frame().cursor == 0);
        QTRY_VERIFY(!timeline.isPlaying());
        QVERIFY(frame().awaitsHuman && frame().cursor == 2);

        timeline.setPlaying(true);
        undo();
        QVERIFY(!timeline.isPlaying() && m_controller->match()->isAssisted());
    }

    void aProgramRunsOnlyWithConsent()
    {
        const QString player =
            script("touch \"$0.ran\"; while read -r line; do echo '{\"action\":\"end\"}'; done");
        m_controller->start(Match(cellar({player, "casual"})));
        m_controller->moveNow();
        QTest::qWait(50);
        QVERIFY(m_controller->holdup()->failure.isEmpty()
                && !QFile::exists(m_folder.filePath("bot.sh.ran")));
        m_controller->trustPrograms({m_controller->holdup()->command});
        QTRY_VERIFY(frame().outcome);
        QVERIFY(QFile::exists(m_folder.filePath("bot.sh.ran")));
    }

    void aFailedProgramWaitsForARetryOrAnotherPlayer()
    {
        const Setup setup = cellar({script("exit 3"), "human"});
        m_controller->trustPrograms(setup.programs());
        m_controller->start(Match(setup));
        QTRY_VERIFY(m_controller->holdup());
        VERIFY_CONTAINS(failure(), "exited with code 3");

        script(R"(echo '{"action":"fly"}'; cat >/dev/null)");
        m_controller->trustPrograms(setup.programs());
        QTRY_VERIFY(m_controller->holdup());
        VERIFY_CONTAINS(failure(), "illegal action 'fly'");
        QCOMPARE(cursor(), 0);

        m_controller->setPlayer(0, {Level::Casual});
        QTRY_VERIFY(frame().awaitsHuman);
    }

    void aThinkingProgramEndsWithItsGame()
    {
        const Setup setup = cellar(
            {script("echo $$ > \"$0.new\"; mv \"$0.new\" \"$0.pid\"; exec sleep 60"), "human"});
        m_controller->trustPrograms(setup.programs());
        m_controller->start(Match(setup));
        QTRY_VERIFY(readFile(m_folder.filePath("bot.sh.pid")));
        const QString process = "/proc/" + readFile(m_folder.filePath("bot.sh.pid"))->trimmed();
        QVERIFY(QFile::exists(process));
        m_controller->close();
        QTRY_VERIFY(!QFile::exists(process));
    }
};

QTEST_GUILESS_MAIN(GameControllerTest)

} // namespace game_controller_test

#include "game_controller_test.moc"
