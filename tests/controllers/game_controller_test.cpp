#include "controllers/document.h"
#include "controllers/game_controller.h"
#include "tests/support/matches.h"

#include <QSignalSpy>
#include <QTemporaryDir>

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

    void undo() { m_controller->seek(*m_controller->undoTarget()); }
    void redo() { m_controller->seek(*m_controller->redoTarget()); }
    int cursor() const { return m_controller->match()->cursor(); }
    const Frame &frame() const { return m_controller->frame(); }

private slots:
    void init()
    {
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

    void modifiedFollowsTheHistory()
    {
        const QTemporaryDir folder;
        Document document(*m_controller);
        document.start(Match(setupOf("evopawness")));
        QVERIFY(!document.isModified());
        VERIFY_OK(m_controller->propose("a8+"));
        QVERIFY(!document.saveAs(folder.filePath("no/where")));
        QVERIFY(document.hasUnsavedPlay() && document.path().isEmpty());
        VERIFY_OK(document.saveAs(folder.filePath("game.tfgame")));
        undo();
        QVERIFY(document.isModified());
        redo();
        QVERIFY(!document.isModified());
    }
};

QTEST_GUILESS_MAIN(GameControllerTest)
#include "game_controller_test.moc"
