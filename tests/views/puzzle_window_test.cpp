// Puzzles, as they are solved in the window.

#include "model/storage/folders.h"
#include "tests/support/matches.h"
#include "tests/support/window_driver.h"
#include "views/play/result_banner.h"

#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace puzzle_window_test {

using namespace tf;
using namespace tf::test;

class PuzzleWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    PuzzleRun &run() { return m_ui->desktop().puzzles; }
    QString heading() { return m_ui->find<QLabel>("puzzleHeading")->text(); }
    QString detail() { return m_ui->find<QLabel>("puzzleDetail")->text(); }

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
        while (m_ui->waitForHumanOrEnd() && m_ui->match().toMove()) {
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
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void aSolvedPuzzleRaisesTheRatingAndLeavesNoGameBehind()
    {
        m_ui->click(m_ui->find<QWidget>("puzzle.evopawness"));
        const Puzzle first = *run().puzzle();
        QVERIFY(std::abs(first.rating - 800) < 100);
        VERIFY_CONTAINS(detail(), "against any defence");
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
        VERIFY_CONTAINS(m_ui->find<QPushButton>("puzzle.evopawness")->text(),
                        QString::number(kept));
        QCOMPARE(dataFolder({}).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList({"profile.backup", "profile.sqlite"}));
    }

    void aWrongTryIsRefutedAndCanBeTriedAgain_data()
    {
        QTest::addColumn<QString>("goal");
        QTest::addColumn<QString>("why");
        QTest::newRow("evopawness") << "win" << " answers ";
        QTest::newRow("battleship") << "sink" << "ship";
    }

    void aWrongTryIsRefutedAndCanBeTriedAgain()
    {
        QFETCH(QString, goal);
        QFETCH(QString, why);
        const Puzzle puzzle = open(goal, 3);
        m_ui->type(wrongAction(puzzle));
        QTRY_COMPARE(heading(), "Not that way");
        VERIFY_CONTAINS(detail(), why);
        QVERIFY(m_ui->waitForHumanOrEnd());
        if (goal == "win")
            VERIFY_CONTAINS(detail(), m_ui->lastAction());
        const int lowered = run().rating();
        QVERIFY(lowered < 800);

        m_ui->clickButton("Try Again");
        QCOMPARE(m_ui->match().length(), 0);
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
        for (const char *goal : {"win", "sink", "scenario"})
            QTest::newRow(goal) << goal;
    }

    void hintsComeInTwoStepsAndLeadToTheGoal()
    {
        QFETCH(QString, goal);
        open(goal, 3);
        const auto &hint = m_ui->desktop().advisor.hint();
        while (m_ui->waitForHumanOrEnd() && m_ui->match().toMove()) {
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
        while (m_ui->waitForHumanOrEnd() && m_ui->match().toMove())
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

    void theListStartsAnyPuzzle()
    {
        m_ui->trigger("puzzleList");
        m_ui->choose("puzzleGame", "Betelgeuse");
        m_ui->find<QWidget>("puzzles")->findChild<QTableView *>()->selectRow(1);
        m_ui->clickButton("Play");
        QCOMPARE(run().puzzle()->id, "s002");
    }
};

QTEST_MAIN(PuzzleWindowTest)

} // namespace puzzle_window_test

#include "puzzle_window_test.moc"
