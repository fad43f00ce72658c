// The library and the rating, as the window offers them.

#include "controllers/library/records.h"
#include "controllers/library/shelf.h"
#include "tests/support/window_driver.h"

#include <QLabel>
#include <QTemporaryDir>

namespace library_window_test {

using namespace tf;
using namespace tf::test;

class LibraryWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    void startRatedGame()
    {
        m_ui->start(seated(setupOf("evopawness"), {"human", "novice"}));
        m_ui->type("a8+");
        QVERIFY(m_ui->waitForHumanOrEnd());
    }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void helpAsksBeforeItCostsTheRating()
    {
        startRatedGame();
        for (const char *help : {"hint", "overlay", "undo"}) {
            m_ui->trigger(help);
            VERIFY_CONTAINS(m_ui->find<QLabel>("ratedWarning")->text(), "makes this game unrated");
            m_ui->clickButton("Stay Rated");
            QVERIFY(!m_ui->match().isAssisted() && m_ui->match().cursor() == 2);
        }
        m_ui->trigger("undo");
        m_ui->clickButton("Play Unrated");
        QVERIFY(m_ui->match().isAssisted() && m_ui->match().cursor() == 0);
        m_ui->type("resign");
        QCOMPARE(records::career(m_ui->match().game()).games, 0);
    }

    void aFinishedGameComesBackWithItsReview()
    {
        startRatedGame();
        m_ui->type("resign");
        QCOMPARE(records::career(m_ui->match().game()).games, 1);
        const ReviewRun &review = m_ui->desktop().review;
        m_ui->trigger("review");
        QTRY_VERIFY(!review.isRunning());
        const QStringList summary = review.summary();

        m_ui->restart();
        m_ui->trigger("library");
        m_ui->clickButton("Review");
        QCOMPARE(m_ui->match().length(), 3);
        QTRY_VERIFY(m_ui->desktop().review.isOpen() && !m_ui->desktop().review.isRunning());
        QCOMPARE(m_ui->desktop().review.summary(), summary);
        QVERIFY(!shelf::reviewOf(shelf::keyOf(m_ui->match())).isEmpty());
        QCOMPARE(records::career(m_ui->match().game()).games, 1);
    }

    void aGameIsExportedAndDeleted()
    {
        startRatedGame();
        m_ui->type("resign");
        const QTemporaryDir folder;
        m_ui->trigger("library");
        m_ui->willChooseFile(folder.filePath("kept.tfgame"));
        m_ui->clickButton("Export…");
        m_ui->willAnswer(QMessageBox::Yes);
        m_ui->clickButton("Delete");
        QCOMPARE(*shelf::count({}), 0);

        m_ui->restart();
        m_ui->openFile(folder.filePath("kept.tfgame"));
        QVERIFY(m_ui->match().length() == 3 && m_ui->match().outcome());
    }
};

QTEST_MAIN(LibraryWindowTest)

} // namespace library_window_test

#include "library_window_test.moc"
