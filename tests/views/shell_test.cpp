#include "model/games/catalog.h"
#include "model/storage/files.h"
#include "model/storage/folders.h"
#include "model/storage/journal.h"
#include "model/storage/save_file.h"
#include "tests/support/system.h"
#include "tests/support/window_driver.h"
#include "views/play/result_banner.h"
#include "views/start/start_page.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QSlider>
#include <QTemporaryDir>
#include <QTextBrowser>

namespace shell_test {

using namespace std::chrono_literals;
using namespace tf;
using namespace tf::test;

class ShellTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;
    QTemporaryDir m_folder;

    /// Master has a real choice, and an hour to make it.
    void startLongSearch()
    {
        m_ui->desktop().setPace({0ms, 1h});
        m_ui->start(seated(setupOf("evopawness", {}, 1, "rebalanced"), {"human", "master"}));
        m_ui->type("a8+");
        QTRY_VERIFY(m_ui->status().contains("thinking"));
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void undoesLoadsAndClosesWhileABotThinks()
    {
        const QString path = m_folder.filePath("other.tfgame");
        VERIFY_OK(saveMatch(matchAfter(setupOf("evopawness"), "c8+"), path));

        startLongSearch();
        m_ui->host().markAssisted();
        m_ui->press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(m_ui->match().cursor(), 0);
        QVERIFY(!m_ui->client().bots().areThinking);
        QCOMPARE(m_ui->match().length(), 1);

        m_ui->press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(m_ui->client().bots().areThinking);
        m_ui->willChooseFile(path);

        m_ui->press(Qt::Key_O, Qt::ControlModifier);
        QTRY_COMPARE(m_ui->lastAction(), "c8+");

        // One thread runs the searches in turn, so by this answer the abandoned ones have ended.
        const QSignalSpy actions(&m_ui->host(), &Host::played);
        startLongSearch();
        m_ui->host().markAssisted();
        m_ui->trigger("moveNow");
        QVERIFY(m_ui->waitForHumanOrEnd());
        QCOMPARE(actions.size(), 2);

        startLongSearch();

        m_ui->type("q");
        QVERIFY(!m_ui->window().isVisible());
        m_ui.reset(); // Would wait for the hour if the search ran on.
    }

    void moveNowAndResignWorkWhileABotThinks()
    {
        startLongSearch();
        m_ui->clickButton("Move Now");
        QVERIFY(m_ui->client().bots().areThinking && !m_ui->match().isAssisted());
        m_ui->clickButton("Play Unrated");
        QVERIFY(m_ui->waitForHumanOrEnd());
        m_ui->type("a8-a7");
        m_ui->type("resign");
        QCOMPARE(m_ui->status(), "White wins Black resigned.");
    }

    void savesAndOpensAgain()
    {
        m_ui->start(setupOf("evopawness", {{"kingHp", 9}}));
        m_ui->type("a8+");
        QVERIFY(m_ui->window().isWindowModified());
        m_ui->willChooseFile(m_folder.filePath("mine"));
        m_ui->press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!m_ui->window().isWindowModified());
        VERIFY_CONTAINS(m_ui->window().windowTitle(), "mine.tfgame");

        m_ui->trigger("closeGame");
        QVERIFY(m_ui->find<StartPage>());
        m_ui->willChooseFile(m_folder.filePath("mine.tfgame"));
        m_ui->clickButton("Open a Saved Game…");
        QCOMPARE(m_ui->lastAction(), "a8+");
        QCOMPARE(m_ui->match().setup().rules.integer("kingHp"), 9);
    }

    void badInputLeavesTheGameUntouched()
    {
        m_ui->start(setupOf("evopawness"));
        m_ui->type("a8+");
        m_ui->type("a2-a3");
        QCOMPARE(m_ui->notice(), "The soldier on a2 must be activated first");
        QCOMPARE(m_ui->find<QLineEdit>("commandLine")->text(), "a2-a3");

        VERIFY_OK(writeFile(m_folder.filePath("bad.tfgame"), "{\"format\":"));
        m_ui->openFile(m_folder.filePath("bad.tfgame"));
        VERIFY_CONTAINS(m_ui->notice(), "bad.tfgame: line 1");

        QCOMPARE(m_ui->lastAction(), "a8+");
    }

    void asksBeforeLeavingAFileOutOfDate()
    {
        const QString path = m_folder.filePath(AWKWARD_NAME ".tfgame");
        VERIFY_OK(saveMatch(Match(setupOf("evopawness")), path));
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction | Qt::MoveAction, &dropped, {},
                              Qt::ShiftModifier);
        QDropEvent drop({9, 9}, Qt::CopyAction | Qt::MoveAction, &dropped, {}, Qt::ShiftModifier);
        QApplication::sendEvent(&m_ui->window(), &enter);
        QApplication::sendEvent(&m_ui->window(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QTRY_VERIFY(m_ui->client().hasGame());

        m_ui->type("a8+");
        m_ui->willAnswer(QMessageBox::Cancel);
        QVERIFY(!m_ui->window().close());
        m_ui->willAnswer(QMessageBox::Save);
        m_ui->trigger("closeGame");
        m_ui->clickButton(QString(AWKWARD_NAME ".tfgame").remove(u'&'));
        QCOMPARE(m_ui->lastAction(), "a8+");
    }

    void saveAsAddsTheSuffixToANameWithADot()
    {
        m_ui->start(setupOf("evopawness"));
        m_ui->willChooseFile(m_folder.filePath("duel v1.2"));
        m_ui->trigger("saveAs");
        const QString path = m_folder.filePath("duel v1.2.tfgame");
        QCOMPARE(m_ui->document().path(), path);

        m_ui->type("a8+");
        m_ui->willChooseFile(m_folder.filePath("duel v1.2"));
        m_ui->willAnswer(QMessageBox::No);
        m_ui->trigger("saveAs");
        QCOMPARE(loadMatch(path, catalog())->length(), 0);
    }

    void saveAsksBeforeReplacingAFileThatHasChanged()
    {
        const QString path = m_folder.filePath("shared.tfgame");
        VERIFY_OK(saveMatch(Match(setupOf("evopawness")), path));
        m_ui->openFile(path);
        m_ui->type("a8+");
        VERIFY_OK(writeFile(path, "theirs"));
        m_ui->willAnswer(QMessageBox::Cancel);
        m_ui->trigger("save");
        QCOMPARE(*readFile(path), "theirs");
        m_ui->willAnswer(QMessageBox::Yes);
        m_ui->trigger("save");
        m_ui->type("a2+");
        m_ui->trigger("save");
        QCOMPARE(loadMatch(path, catalog())->length(), 2);
    }

    void anUnprotectedGameSaysSoUntilItIsSafeAndAsksBeforeQuitting()
    {
        VERIFY_OK(makeFolder(dataFolder({})));
        VERIFY_OK(writeFile(dataFolder("autosave").path(), "a file in the folder's place"));
        m_ui->start(setupOf("evopawness"));
        for (const char *action : {"a8+", "a2+"}) {
            m_ui->type(action);
            QVERIFY(m_ui->find<QWidget>("autosaveProblem"));
        }
        m_ui->willAnswer(QMessageBox::Cancel);
        QVERIFY(!m_ui->window().close());
        QVERIFY(QFile::remove(dataFolder("autosave").path()));
        QTRY_VERIFY(!m_ui->find<QWidget>("autosaveProblem"));
        QVERIFY(m_ui->window().close());
    }

    void opensAnAutosaveAndNamesWhatIsDamaged()
    {
        m_ui->openFile(TEST_DATA "/cases/whole.tfjournal");
        QCOMPARE(m_ui->client().frame().turn, 7);
        QVERIFY(m_ui->document().path().isEmpty() && !m_ui->find<QWidget>("fileProblem"));
        m_ui->openFile(TEST_DATA "/cases/damaged-middle.tfjournal");
        QCOMPARE(m_ui->client().frame().turn, 3);
        VERIFY_CONTAINS(m_ui->find<QWidget>("fileProblem")->findChild<QLabel *>()->text(),
                        "line 4");
    }

    void continuesEachGameAfterARestart()
    {
        Random random(1);
        for (const Game &game : builtInGames().games) {
            Match match(setupOf(game.id));
            playRandomly(match, random, 9);
            m_ui->start(match.copy());
            m_ui->restart();
            QTRY_VERIFY(m_ui->find<QListView>("continue"));
            m_ui->click(m_ui->find<QListView>("continue"), QPoint(50, 40));
            QCOMPARE(encodeMatch(m_ui->match()), encodeMatch(match));
            m_ui->client().submit(request::HandOver{});
            m_ui->type("resign");
        }
        m_ui->trigger("closeGame");
        QVERIFY(Journal::listIdle().isEmpty());
    }

    void playFromHereBranchesAndMeetsTheSameDice()
    {
        m_ui->start(setupOf("evopawness"));
        const QStringList actions{"a8+", "a2+", "a8-a7", "a2-a3", "a7-a6"};
        for (const QString &action : actions)
            m_ui->type(action);
        const QJsonObject withRunes = viewJson(m_ui->match());
        QVERIFY(!withRunes["runes"][0].isUndefined());

        m_ui->find<QSlider>("timeline")->setValue(3);
        m_ui->press(Qt::Key_Left, Qt::AltModifier);
        VERIFY_CONTAINS(m_ui->status(), "Looking back at turn 3");
        QCOMPARE(m_ui->match().cursor(), 5);
        m_ui->clickButton("Play From Here");
        QCOMPARE(m_ui->match().cursor(), 2);
        for (const QString &action : actions.sliced(2))
            m_ui->type(action);
        QCOMPARE(viewJson(m_ui->match()), withRunes);
    }

    void aFileCannotStartAProgram()
    {
        const QString path = m_folder.filePath("program.tfgame");
        VERIFY_OK(saveMatch(Match(seated(setupOf("evopawness"), {"cmd:false #\nx"})), path));
        m_ui->openFile(path);
        m_ui->press(Qt::Key_Return);
        m_ui->trigger("rules");
        m_ui->clickButton("Start New Game");
        QVERIFY(!m_ui->client().bots().areThinking);
        QCOMPARE(m_ui->find<QPlainTextEdit>()->toPlainText(), "false #\\u000ax");

        m_ui->clickButton("Run It");
        QTRY_VERIFY(m_ui->client().bots().blockedProgram);
        m_ui->clickButton("Retry");
        QTRY_VERIFY(m_ui->client().bots().blockedProgram);
        m_ui->trigger("giveTo.human");
        QVERIFY(m_ui->client().frame().awaitsHuman);

        // Consent was for that game alone.
        m_ui->openFile(path);
        QVERIFY(!m_ui->client().bots().areThinking);
    }

    void botsPlayEachOtherAndNamesStayPlain()
    {
        Setup setup = seated(setupOf("evopawness"), {"casual", "novice"});
        setup.seats[0].name = setup.seats[1].name = "<h1>Ann</h1>";
        m_ui->start(setup);
        QVERIFY(m_ui->waitForHumanOrEnd());
        const QLabel *title = m_ui->find<ResultBanner>()->findChild<QLabel *>();
        QCOMPARE(title->text(), "<h1>Ann</h1> wins");
        QCOMPARE(title->textFormat(), Qt::PlainText);
    }

    void remembersThePanelLayout()
    {
        m_ui->start(setupOf("evopawness"));
        m_ui->find<QDockWidget>("all.history")->close();
        m_ui->restart();
        m_ui->start(setupOf("evopawness"));
        QVERIFY(m_ui->find<QDockWidget>("evopawness.players"));
        QVERIFY(!m_ui->find<QDockWidget>("all.history"));
        m_ui->trigger("resetLayout");
        QVERIFY(m_ui->find<QDockWidget>("all.history"));
    }

    void eachGameShowsOnlyItsOwnPanels()
    {
        Random random(1);
        for (int visit = 0; visit < 12; ++visit) {
            const QString game = random.pick(builtInGames().games).id;
            m_ui->start(setupOf(game));
            QCoreApplication::processEvents();
            for (const QDockWidget *dock : m_ui->window().findChildren<QDockWidget *>())
                QCOMPARE(dock->isVisible(), dock->objectName().startsWith(game)
                                                || dock->objectName() == "all.history");
            if (random.chance(0.5))
                m_ui->trigger("closeGame");
        }
    }

    void startingAGameKeepsTheWindowsSize()
    {
        for (const Game &game : builtInGames().games) {
            m_ui->window().resize(1024, 640);
            m_ui->click(m_ui->find<QWidget>("learn." + game.id));
            QCoreApplication::processEvents();
            QCOMPARE(m_ui->window().size(), QSize(1024, 640));
            m_ui->trigger("closeGame");
        }
    }

    void everyGameFitsASmallScreenAndHasHelp()
    {
        for (const Game &game : builtInGames().games) {
            for (const Preset &preset : game.schema.presets) {
                m_ui->start(setupOf(game.id, {}, 1, preset.id));
                QCoreApplication::processEvents();
                const QSize needed = m_ui->window().minimumSizeHint();
                QVERIFY2(needed.width() <= 1024 && needed.height() <= 640,
                         qPrintable(QString("%1 %2 needs %3 × %4")
                                        .arg(game.id, preset.id)
                                        .arg(needed.width())
                                        .arg(needed.height())));
            }
            m_ui->trigger("howToPlay");
            VERIFY_CONTAINS(
                m_ui->find<QWidget>("help." + game.id)->findChild<QTextBrowser *>()->toPlainText(),
                game.title);
        }
    }
};

QTEST_MAIN(ShellTest)

} // namespace shell_test

#include "model/storage/folders.h"
#include "shell_test.moc"
