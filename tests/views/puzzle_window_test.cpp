// Puzzles, as they are solved in the window.

#include "model/storage/folders.h"
#include "tests/support/matches.h"
#include "tests/support/own_table.h"
#include "tests/support/profiles.h"
#include "tests/support/window_driver.h"
#include "views/board/board_view.h"
#include "views/play/result_banner.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>

namespace puzzle_window_test {

using namespace std::chrono_literals;
using namespace tf;
using namespace tf::test;

class PuzzleWindowTest : public QObject
{
    Q_OBJECT

    ManualTime m_time;
    QDateTime m_now;
    std::unique_ptr<WindowDriver> m_ui;

    PuzzleRun &run() { return m_ui->desktop().puzzles; }
    QString heading() { return m_ui->find<QLabel>("puzzleHeading")->text(); }
    QString detail() { return m_ui->find<QLabel>("puzzleDetail")->text(); }

    QString score() { return m_ui->find<QLabel>("puzzleScore")->text(); }
    Profile &profile() { return settled(m_ui->desktop().profile); }

    void useOwnTime()
    {
        run().setTime(m_time);
        run().book.now = [this] { return m_now; };
    }

    void chooseInHub(const QString &name, int page = 0)
    {
        m_ui->trigger("puzzleList");
        m_ui->find<QTabWidget>("puzzleHub")->setCurrentIndex(page);
        QTRY_VERIFY(m_ui->find<QPushButton>(name) && m_ui->find<QPushButton>(name)->isEnabled());
        m_ui->find<QPushButton>(name)->click();
        QVERIFY(run().puzzle() && !m_ui->find<QWidget>("puzzleHub"));
    }

    /// Until the solver is to act, or has a verdict.
    bool awaitsSolver()
    {
        const auto isOpen = [this] { return run().verdict().state == Verdict::State::Open; };
        return QTest::qWaitFor([&] {
                   return !isOpen()
                          || (m_ui->client().frame().awaitsHuman
                              && !m_ui->desktop().table.judge().isJudging());
               })
               && isOpen();
    }

    void playWrongly()
    {
        m_ui->client().submit(request::Play{wrongAction(*run().puzzle())});
        QTRY_VERIFY(run().verdict().state == Verdict::State::Failed);
    }

    Puzzle open(const QString &goal, int leastLength)
    {
        const Puzzle puzzle = *std::ranges::find_if(run().book.puzzles(), [&](const Puzzle &each) {
            return each.goal == goal && each.in >= leastLength;
        });
        run().start(puzzle);
        return puzzle;
    }

    void playSolution(const Puzzle &puzzle)
    {
        while (awaitsSolver()) {
            const int played = m_ui->match().cursor();
            m_ui->client().submit(request::Play{puzzle.solution.value(played)});
            QVERIFY2(m_ui->match().cursor() > played,
                     qPrintable(puzzle.id + u' ' + m_ui->notice()));
        }
        QTRY_VERIFY2(heading().startsWith("Solved"), qPrintable(puzzle.id));
    }

    QString wrongAction(const Puzzle &puzzle)
    {
        QStringList actions = *m_ui->client().frame().view->actions();
        actions.removeIf([&](const QString &action) { return puzzle.solution.contains(action); });
        return actions.first();
    }

private slots:
    void init()
    {
        m_now = QDate(2027, 3, 1).startOfDay().addSecs(12L * 3600);
        m_ui = std::make_unique<WindowDriver>();
        useOwnTime();
    }

    void cleanup() { m_ui.reset(); }

    void aSolvedPuzzleRaisesTheRatingAndLeavesNoGameBehind()
    {
        chooseInHub("puzzle.evopawness");
        const Puzzle first = *run().puzzle();
        QVERIFY(std::abs(first.rating - 800) < 100);
        VERIFY_CONTAINS(detail(), "You play ");
        playSolution(first);
        VERIFY_CONTAINS(detail(), "rating is now");
        QVERIFY(!m_ui->find<ResultBanner>());
        const int rating = run().rating();
        QVERIFY(rating > 850);

        m_ui->clickButton("Next Puzzle");
        QVERIFY(run().puzzle()->id != first.id && std::abs(run().puzzle()->rating - rating) < 100);
        m_ui->type(run().puzzle()->solution.first());
        QTRY_VERIFY(!run().verdict().why.isEmpty());
        const int kept = run().rating();
        m_ui->restart();
        profile();
        m_ui->trigger("puzzleList");
        VERIFY_CONTAINS(m_ui->find<QPushButton>("puzzle.evopawness")->accessibleName(),
                        QString::number(kept));
        QCOMPARE(dataFolder({}).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList({"profile.backup", "profile.sqlite"}));
    }

    void aWrongTryIsRefutedAndCanBeTriedAgain_data()
    {
        QTest::addColumn<QString>("goal");
        QTest::addColumn<QString>("why");
        QTest::newRow("evopawness") << "win" << " answers ";
        QTest::newRow("a piece") << "capture" << " answers ";
        QTest::newRow("a defence") << "defend" << " answers ";
        QTest::newRow("a piece to save") << "save" << " answers ";
        QTest::newRow("battleship") << "sink" << "Your shot misses this fleet";
    }

    void aWrongTryIsRefutedAndCanBeTriedAgain()
    {
        QFETCH(QString, goal);
        QFETCH(QString, why);
        const Puzzle puzzle = open(goal, 2);
        m_ui->type(wrongAction(puzzle));
        QTRY_COMPARE(heading(), "Not that way");
        VERIFY_CONTAINS(detail(), why);
        QVERIFY(m_ui->desktop().advisor.marks.rowCount() > 0);

        // Neither side can play on.
        m_ui->client().submit(request::Play{puzzle.solution.first()});
        QVERIFY(!m_ui->client().frame().awaitsHuman && !m_ui->host().isThinking());
        QCOMPARE(m_ui->match().length(), 1);
        const int lowered = run().rating();
        QVERIFY(lowered < 800);

        m_ui->clickButton("Try Again");
        QCOMPARE(m_ui->match().length(), 0);
        QCOMPARE(m_ui->desktop().advisor.marks.rowCount(), 0);
        playSolution(puzzle);
        QCOMPARE(run().rating(), lowered);
        QVERIFY(run().book.results().value(puzzle.id) == PuzzleTry::Result::SolvedWithHelp);
    }

    void anyOrderOfCertainHitsIsRight()
    {
        Puzzle puzzle = open("sink", 4);
        std::ranges::reverse(puzzle.solution);
        playSolution(puzzle);
        QVERIFY(run().ratingChange() > 0);
    }

    void hintsComeInTwoStepsAndLeadToTheGoal_data()
    {
        QTest::addColumn<QString>("goal");
        for (const char *goal : {"win", "capture", "defend", "sink", "scenario"})
            QTest::newRow(goal) << goal;
    }

    void hintsComeInTwoStepsAndLeadToTheGoal()
    {
        QFETCH(QString, goal);
        open(goal, 3);
        const auto &hint = m_ui->desktop().advisor.hint();
        while (awaitsSolver()) {
            m_ui->trigger("hint");
            QTRY_VERIFY(hint);
            QVERIFY(hint->action.isEmpty() && !hint->reason.isEmpty());
            VERIFY_CONTAINS(m_ui->status(), "Hint: ");
            m_ui->clickButton("Hint");
            QTRY_VERIFY(!hint->action.isEmpty());
            m_ui->client().submit(request::Play{hint->action});
        }
        QTRY_VERIFY(heading().startsWith("Solved"));
        QVERIFY(run().ratingChange() < 0);
    }

    void aLostScenarioBeginsAgain()
    {
        const Puzzle puzzle = open("scenario", 1);
        while (awaitsSolver())
            m_ui->client().submit(request::Play{"end"});
        QTRY_COMPARE(heading(), "Not that way");
        m_ui->clickButton("Try Again");
        playSolution(puzzle);
    }

    void eachDayHasItsOwnPuzzle()
    {
        QSet<QString> ids;
        const qsizetype count = run().book.puzzles().size();
        for (int day = 0; day < count; ++day)
            ids << run().book.ofTheDay(QDate(2027, 1, 1).addDays(day)).id;
        QCOMPARE(ids.size(), count);
        m_ui->click(m_ui->find<QWidget>("dailyPuzzle"));
        VERIFY_CONTAINS(m_ui->window().windowTitle(), "puzzle");
        VERIFY_CONTAINS(heading(), "Puzzle of the day");
    }

    void theDaysMakeAStreakUntilOneIsMissed()
    {
        for (int day = 0; day < 2; ++day, m_now = m_now.addDays(1)) {
            m_ui->trigger("todaysPuzzle");
            playSolution(*run().puzzle());
        }
        VERIFY_CONTAINS(detail(), "2 days in a row");
        QCOMPARE(profile().milestones("daily/").keys(), QStringList({"2027-03-01", "2027-03-02"}));
        QCOMPARE(run().book.dailyStreak(), 2);

        m_now = m_now.addDays(-1);
        m_ui->desktop().launcher.close();
        QCOMPARE(m_ui->find<QLabel>("dailyStreak")->text(), "Solved · 2 days in a row");
        m_now = m_now.addDays(2);
        m_ui->trigger("record");
        QTRY_VERIFY(m_ui->find<QLabel>("dailyRecord"));
        VERIFY_CONTAINS(m_ui->find<QLabel>("dailyRecord")->text(),
                        "0 days in a row, and at best 2");
    }

    void aStreakEndsAtTheFirstMistake()
    {
        chooseInHub("puzzle-streak.evopawness");
        m_ui->trigger("hint");
        QVERIFY(!m_ui->match().isAssisted());
        QSet<QString> ids{run().puzzle()->id};
        m_ui->clickButton("Skip");
        for (int solved = 0; solved < 3; ++solved) {
            QCOMPARE(score(), QString("Streak %1").arg(solved));
            QVERIFY(!run().hasAnother());
            ids << run().puzzle()->id;
            playSolution(*run().puzzle());
            m_time.advance(1s);
        }
        QCOMPARE(ids.size(), 4);
        playWrongly();
        QCOMPARE(heading(), "Your streak ends at 3. A new record!");
        QVERIFY(profile().puzzleTries().isEmpty());
        QVERIFY(profile().milestones("streak/evopawness/").firstKey().endsWith("/3"));

        m_ui->clickButton("Next Streak");
        playWrongly();
        QCOMPARE(heading(), "Your streak ends at 0. Your best is 3.");
        m_ui->trigger("record");
        QTRY_VERIFY(m_ui->find<QLabel>("puzzleRecord.evopawness"));
        VERIFY_CONTAINS(m_ui->find<QLabel>("puzzleRecord.evopawness")->text(), "Best Streak: 3");
    }

    void aStormLastsThreeMinutesLessItsMistakes()
    {
        chooseInHub("puzzle-storm.battleship");
        QCOMPARE(score(), "3:00 · 0 solved");
        playSolution(*run().puzzle());
        m_time.advance(20s);
        playWrongly();
        QCOMPARE(score(), "2:30 · 1 solved");
        m_ui->trigger("undo");
        m_time.advance(149s);
        QCOMPARE(score(), "0:01 · 1 solved");
        QVERIFY(profile().milestones("storm/").isEmpty());
        m_time.advance(1s);
        QCOMPARE(heading(), "Time is up: 1 solved. A new record!");

        for (const QString &shot : QStringList(run().puzzle()->solution))
            m_ui->client().submit(request::Play{shot});
        QTRY_VERIFY(run().verdict().state == Verdict::State::Solved);
        QCOMPARE(run().rush()->score(), 1);
        QCOMPARE(profile().milestones("storm/battleship/").size(), 1);
    }

    void aPuzzleKeepsTheWindowsSizeAndHasNoRematch()
    {
        m_ui->window().resize(1024, 640);
        QCoreApplication::processEvents();
        open("capture", 1);
        QCoreApplication::processEvents();
        QCOMPARE(m_ui->window().size(), QSize(1024, 640));
        m_ui->press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(run().puzzle());
    }

    void aRunThatIsLeftKeepsItsScore()
    {
        chooseInHub("puzzle-storm.evopawness");
        playSolution(*run().puzzle());
        m_ui->desktop().launcher.close();
        m_time.advance(5min);
        QVERIFY(!run().rush() && !run().puzzle());
        QCOMPARE(PuzzleRush::bestScore(profile(), PuzzleRush::Kind::Storm, catalog().games.first()),
                 1);
    }

    void aThemeIsKeptTo()
    {
        chooseInHub("theme.fork", 1);
        VERIFY_CONTAINS(heading(), "A fork: ");
        for (int count = 0; count < 3; ++count) {
            QVERIFY(run().puzzle()->shows("fork"));
            playSolution(*run().puzzle());
            m_ui->clickButton("Next Puzzle");
        }
        m_ui->trigger("puzzleList");
        m_ui->find<QTabWidget>("puzzleHub")->setCurrentIndex(1);
        VERIFY_CONTAINS(m_ui->find<QPushButton>("theme.fork")->accessibleName(), "3 of ");
    }

    void aNewSeaHasTheBoardToItselfAndAnIdToShare()
    {
        chooseInHub("make.medium");
        const Puzzle made = *run().puzzle();
        QCOMPARE(m_ui->find<BoardView>()->places().size(), 7 * 7);
        m_ui->click(m_ui->find<QPushButton>("puzzleBar.copy"));
        const QString id = QGuiApplication::clipboard()->text();
        m_ui->clickButton("Skip");
        QVERIFY(run().puzzle()->id != id && run().puzzle()->id.startsWith("medium-"));

        m_ui->trigger("puzzleList");
        auto *field = m_ui->find<QLineEdit>("puzzleId");
        field->setText("<b>medium");
        QTest::keyClick(field, Qt::Key_Return);
        VERIFY_CONTAINS(m_ui->find<QLabel>("puzzleIdProblem")->text(), "No puzzle has the id");
        field->setText(id.toUpper());
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(run().puzzle()->start, made.start);

        m_ui->start(
            seated(setupOf("battleship", {{"width", 5}, {"height", 5}}), {"novice", "novice"}));
        QCOMPARE(m_ui->find<BoardView>()->places().size(), 2 * 5 * 5);
    }

    void aBlunderComesBackAtGrowingIntervals()
    {
        const QJsonObject sharp{{"soldierStep", 8},
                                {"soldierAtk", 15},
                                {"runes", "off"},
                                {"manaStart", 3},
                                {"manaPerTurn", 0}};
        m_ui->start(
            matchAfter(seated(setupOf("evopawness", sharp), {"human", "novice"}), "e8+ a2+ e8xe2"));
        QVERIFY(m_ui->waitForHumanOrEnd());
        m_ui->type("resign");
        m_ui->trigger("review");
        QTRY_VERIFY(!m_ui->desktop().review.isRunning());
        profile();

        chooseInHub("hub.blunders");
        VERIFY_CONTAINS(detail(), "In your game you chose");
        m_ui->client().submit(request::Play{"e8xe2"});
        QTRY_VERIFY(detail().startsWith("That is what you played."));
        m_ui->clickButton("Try Again");
        for (const int days : {1, 3, 7, 21, 60}) {
            playSolution(*run().puzzle());
            VERIFY_CONTAINS(detail(), QString("It comes back in %1 day").arg(days));
            m_now = m_now.addDays(days - 1);
            QVERIFY(run().dueBlunders().isEmpty());
            m_now = m_now.addDays(1);
            run().startBlunder();
        }
        playSolution(*run().puzzle());
        VERIFY_CONTAINS(detail(), "will not come back");
        QCOMPARE(puzzleRating(profile().puzzleTries(), "evopawness").puzzles, 0);
    }

    void theListStartsAnyPuzzle()
    {
        m_ui->trigger("puzzleList");
        m_ui->find<QTabWidget>("puzzleHub")->setCurrentIndex(2);
        m_ui->choose("puzzleGame", "Betelgeuse");
        m_ui->find<QWidget>("puzzles")->findChild<QTableView *>()->selectRow(1);
        m_ui->clickButton("Play");
        QCOMPARE(run().puzzle()->id, "s002");
    }
};

QTEST_MAIN(PuzzleWindowTest)

} // namespace puzzle_window_test

#include "puzzle_window_test.moc"
