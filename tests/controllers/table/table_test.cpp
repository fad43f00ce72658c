#include "controllers/client/timeline.h"
#include "model/storage/files.h"
#include "tests/support/matches.h"
#include "tests/support/network.h"
#include "tests/support/own_table.h"
#include "tests/support/scripts.h"
#include "tests/support/system.h"

#include <QFileInfo>
#include <QLockFile>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace table_test {

using namespace std::chrono_literals;
using namespace tf;
using namespace tf::test;

namespace {

Setup cellar(const QStringList &players, const QString &bot = "sound")
{
    return seated(setupOf("cellar", {{"players", players.size()}, {"bot", bot}}), players);
}

} // namespace

class TableTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<OwnTable> m_game;
    std::unique_ptr<Client> m_client;

    QTemporaryDir m_folder;

    /// Writes a script, and gives the player that runs it.
    QString script(const QByteArray &text)
    {
        return "cmd:" + scriptCommand(m_folder.filePath("bot.py"), text);
    }
    Status ask(const Request &request) { return answerTo(*m_client, request); }
    Status play(const QString &action) { return ask(request::Play{action}); }
    void undo() { VERIFY_OK(ask(request::Undo{})); }
    void redo() { VERIFY_OK(ask(request::Redo{})); }
    void handOver() { VERIFY_OK(ask(request::HandOver{})); }
    const Match &match() const { return *m_game->host().match(); }
    int cursor() const { return match().cursor(); }
    const Frame &frame() const { return m_client->frame(); }
    const BotStatus &bots() const { return m_client->bots(); }
    QString failure() const { return bots().blockedProgram->failure; }

private slots:
    void init()
    {
        if (qEnvironmentVariableIsSet("TSAN_OPTIONS")
            && QByteArray(QTest::currentTestFunction()).contains("Program"))
            QSKIP("TSan itself aborts at the clone() with which QProcess starts a program.");
        m_client.reset();
        m_game = std::make_unique<OwnTable>(1);
        m_client = std::make_unique<DirectClient>(m_game->screen);
        m_game->autoplay().setPace({0ms, 2ms});
    }

    void aSecretActionThatCutsOffTheFutureIsNotPlayedOut()
    {
        Match duel(seated(setupOf("betelgeuse", {}, 1, "duel"), {"casual", "human"}));
        const QString launch = duel.view(Viewer::atSeat(0))->think({Level::Skilled}).action;
        QCOMPARE_NE(launch, "end");
        VERIFY_OK(duel.play("end"));
        VERIFY_OK(duel.play("end"));
        duel.seek(0);
        m_game->start(std::move(duel));
        VERIFY_OK(m_game->host().play(launch));
        QTRY_COMPARE(m_client->history().rowCount(), 0);
        QVERIFY(frame().cause == Frame::Cause::Seek && !frame().lastEvents);
    }

    void undoAndRedoStepBetweenHumanDecisions()
    {
        m_game->start(Match(cellar({"casual", "human", "casual"})));
        QTRY_VERIFY(frame().awaitsHuman);
        QVERIFY(!m_client->may(Ability::Undo));
        VERIFY_OK(play("end"));
        QTRY_COMPARE(cursor(), 4);
        undo();
        QCOMPARE(cursor(), 1);
        redo();
        QCOMPARE(cursor(), 4);
        QVERIFY(!m_client->may(Ability::Redo));
    }

    void aCancelledJobsQueuedReportIsDropped()
    {
        AiThread thread;
        QSemaphore reported;
        QStringList heard;
        thread.start([&](const AiThread::Job &job) {
            job.report([&] { heard << "first"; });
            reported.release();
        });
        reported.acquire(); // The event loop has not run.
        thread.start([&](const AiThread::Job &job) { job.report([&] { heard << "second"; }); });
        QTRY_COMPARE(heard, QStringList{"second"});
    }

    void moveNowEndsASearch()
    {
        m_game->start(Match(cellar({"master", "human"}, "endless")));
        QVERIFY(bots().areThinking);
        VERIFY_REFUSED(play("end"), "it is A's turn");
        m_client->submit(request::MoveNow{});
        QTRY_VERIFY(frame().awaitsHuman);
        QVERIFY(!bots().areThinking);
    }

    void anAnswerAlreadyQueuedIsDroppedByUndo()
    {
        m_game->start(Match(cellar({"human", "master"})));
        const QSignalSpy answers(&m_game->host(), &Host::answered);
        m_game->autoplay().setPace({1h, 2ms}); // The answer then waits to be played.
        VERIFY_OK(play("end"));
        QTRY_COMPARE(answers.size(), 1);
        undo();
        m_game->host().hurry();
        settle();
        QCOMPARE(cursor(), 0);
        QCOMPARE(match().length(), 1);
    }

    void aHumanMayResignWhileABotThinks()
    {
        m_game->start(Match(cellar({"master", "human"}, "endless")));
        VERIFY_OK(ask(request::Resign{}));
        QCOMPARE(frame().outcome->winner(), 0);
        QVERIFY(!bots().areThinking);
        undo();
        QVERIFY(bots().areThinking);
    }

    void aFailingBotDoesNotStopPlay()
    {
        for (const QString bot : {"throws", "illegal"}) {
            const QSignalSpy notices(m_client.get(), &Client::noticed);
            m_game->start(Match(cellar({"master", "master"}, bot)));
            QTRY_VERIFY(frame().outcome);
            VERIFY_CONTAINS(notices.first().first().toString(),
                            bot == "throws" ? "out of candles" : "dig or end");
        }
    }

    void botsDoNotOverwriteUndoneActions()
    {
        Match undone = matchAfter(cellar({"casual", "casual"}), "dig dig end");
        undone.seek(1);
        m_game->start(std::move(undone));
        QVERIFY(bots().arePaused && !bots().areThinking);
        m_client->submit(request::MoveNow{});
        QTRY_COMPARE(cursor(), 2);
        QVERIFY(!bots().areThinking);
        m_client->submit(request::Resume{});
        QTRY_VERIFY(frame().outcome);
    }

    void aForcedPassIsPlayedAnnouncedAndSkippedByUndo()
    {
        const QSignalSpy notices(m_client.get(), &Client::noticed);
        m_game->start(Match(setupOf("evopawness", {{"manaStart", 2}})));
        QVERIFY(!frame().awaitsHuman);
        QTRY_COMPARE(cursor(), 1);
        VERIFY_CONTAINS(notices.first().first().toString(), "Black has no other legal action");
        QVERIFY(!m_client->may(Ability::Undo));
    }

    void theScreenShowsOnlyItsHoldersSecrets()
    {
        m_game->start(Match(cellar({"human", "casual", "human"})));
        QVERIFY(frame().awaitsHandOver && frame().viewer == Viewer::bystander());
        QVERIFY(!play("dig"));
        handOver();
        VERIFY_OK(play("end"));
        QVERIFY(frame().viewer == Viewer::atSeat(0));
        QTRY_VERIFY(frame().awaitsHandOver);
        QVERIFY(frame().viewer == Viewer::bystander());
        handOver();
        QVERIFY(frame().viewer == Viewer::atSeat(2));

        m_game->start(Match(cellar({"casual", "casual"})));
        QVERIFY(frame().viewer == Viewer::spectator());
    }

    void undoingBehindTheCurtainDoesNotLiftIt()
    {
        m_game->start(Match(cellar({"human", "human", "casual"})));
        handOver();
        VERIFY_OK(play("end"));
        undo();
        QVERIFY(frame().awaitsHandOver && frame().viewer == Viewer::bystander());

        handOver();
        VERIFY_OK(ask(request::Resign{}));
        QVERIFY(m_client->progress().undoNeedsConsent);
    }

    void anActionIsRepeatedOnlyUntilAnEventThatItsSeatCanSee()
    {
        // The novice launches on turn 1, but fog hides that; the stars produce on turn 5.
        const QJsonObject rules{{"fog", true}, {"startShips", 30}, {"sendChance", 1},
                                {"stars", 2},  {"width", 64},      {"layout", "fair"}};
        m_game->start(Match(seated(setupOf("betelgeuse", rules), {"human", "novice"})));
        VERIFY_OK(ask(request::Play{.action = "end", .untilEvent = true}));
        QTRY_COMPARE(viewJson(match()).value("turn"), 6);
        QTRY_VERIFY(frame().awaitsHuman);
        settle();
        QCOMPARE(viewJson(match()).value("turn"), 6);
        QVERIFY(!viewJson(match()).value("fleets")[0].isUndefined());
    }

    void undoDoesNotCountAnothersSecretOrders()
    {
        m_game->start(matchAfter(cellar({"human", "human"}), "end end dig dig dig end"));
        undo();
        QCOMPARE(cursor(), 2);
        handOver();
        redo();
        QCOMPARE(cursor(), 3);
    }

    void lookingBackPausesTheBotsAndChangesNothing()
    {
        Timeline timeline(*m_client);
        m_game->start(
            matchAfter(cellar({"human", "master"}, "endless"), "dig end dig dig end end dig"));
        const Revision revision = match().revision();
        QCOMPARE(timeline.lastStep(), 4); // The bot's digs are no steps.
        for (int step = 0; step < timeline.lastStep(); ++step) {
            timeline.goTo(step);
            QVERIFY(frame().isLookingBack && !frame().awaitsHuman && !bots().areThinking);
            QVERIFY(frame().view->toJson().value("coins")[1].isNull());
        }
        VERIFY_REFUSED(play("end"), "looking back");
        QVERIFY(!ask(request::Resign{}));
        timeline.goTo(timeline.presentStep());
        QVERIFY(!frame().isLookingBack && bots().areThinking);
        QVERIFY(match().revision() == revision && !match().isAssisted());
    }

    void aBotThatIsRecallingItsPastIsThinkingAndNotPaused()
    {
        m_game->autoplay().setPast(std::nullopt);
        m_game->start(Match(cellar({"master", "human"}, "endless")));
        QVERIFY(!m_game->host().isThinking());
        QVERIFY(bots().haveTurn && bots().areThinking && !bots().arePaused);
    }

    void aReplayRunsFromTheStartToThePresent()
    {
        Timeline timeline(*m_client);
        m_game->start(matchAfter(setupOf("betelgeuse"), "end end"));
        timeline.setPlaying(true);
        QVERIFY(timeline.isPlaying() && frame().step == 0);
        QTRY_VERIFY(!timeline.isPlaying());
        QVERIFY(frame().awaitsHuman && frame().step == 2);

        timeline.setPlaying(true);
        undo();
        QVERIFY(!timeline.isPlaying() && match().isAssisted());
    }

    void aProgramRunsOnlyWithConsent()
    {
        const QString player = script("Path(__file__).with_name('ran').touch(); play()");
        m_game->start(Match(cellar({player, "casual"})));
        m_client->submit(request::MoveNow{});
        QVERIFY(!bots().areThinking);
        QVERIFY(bots().blockedProgram->failure.isEmpty()
                && !QFile::exists(m_folder.filePath("ran")));
        VERIFY_OK(ask(request::RunProgram{}));
        QTRY_VERIFY(frame().outcome);
        QVERIFY(QFile::exists(m_folder.filePath("ran")));
    }

    void aFailedProgramWaitsForARetryOrAnotherPlayer()
    {
        const Setup setup = cellar({script("sys.exit(3)"), "human"});
        m_game->programs().trust(setup.programs());
        m_game->start(Match(setup));
        QTRY_VERIFY(bots().blockedProgram);
        VERIFY_OK(ask(request::OpenLog{}));
        VERIFY_CONTAINS(failure(), "exited with code 3");

        script("answer('fly'); listen()");
        VERIFY_OK(ask(request::RunProgram{}));
        QTRY_VERIFY(bots().blockedProgram);
        VERIFY_CONTAINS(failure(), "illegal action 'fly'");
        QCOMPARE(cursor(), 0);

        VERIFY_OK(ask(request::GiveSeat{{Level::Casual}}));
        QTRY_VERIFY(frame().awaitsHuman);
    }

    void aThinkingProgramEndsWithItsGame()
    {
        QLockFile itsLock(m_folder.filePath("lock"));
        const Setup setup =
            cellar({"cmd:\"" PUPPET_PROGRAM "\" hold \"" + itsLock.fileName() + '"', "human"});
        m_game->programs().trust(setup.programs());
        m_game->start(Match(setup));
        QTRY_VERIFY(QFileInfo(itsLock.fileName()).size() > 0);
        QVERIFY(!itsLock.removeStaleLockFile());
        m_game->host().close();
        QTRY_VERIFY(isAbandoned(itsLock));
    }
};

QTEST_GUILESS_MAIN(TableTest)

} // namespace table_test

#include "table_test.moc"
