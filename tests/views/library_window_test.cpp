// The library and the rating, as the window offers them.

#include "tests/support/profiles.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QLabel>
#include <QTableView>
#include <QTemporaryDir>

namespace library_window_test {

using namespace tf;
using namespace tf::test;

class LibraryWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    Profile &profile() { return settled(m_ui->desktop().profile); }

    int listedGames()
    {
        return m_ui->find<QWidget>("games")->findChild<QTableView *>()->model()->rowCount();
    }

    QString barText(const QString &name)
    {
        const QWidget *bar = m_ui->find<QWidget>(name);
        return bar ? bar->findChild<QLabel *>()->text() : QString();
    }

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
        QCOMPARE(profile().career(m_ui->match().game()).games, 0);
    }

    void aFinishedGameComesBackWithItsReview()
    {
        startRatedGame();
        m_ui->type("resign");
        QCOMPARE(profile().career(m_ui->match().game()).games, 1);
        const ReviewRun &review = m_ui->desktop().review;
        m_ui->trigger("review");
        QTRY_VERIFY_WITH_TIMEOUT(!review.isRunning(), 60'000);
        const QStringList summary = review.summary();

        m_ui->restart();
        m_ui->trigger("library");
        QTRY_COMPARE(listedGames(), 1);
        m_ui->clickButton("Review");
        QTRY_VERIFY(m_ui->host().match());
        QCOMPARE(m_ui->match().length(), 3);
        QTRY_VERIFY(m_ui->desktop().review.isOpen() && !m_ui->desktop().review.isRunning());
        QCOMPARE(m_ui->desktop().review.summary(), summary);
        QVERIFY(!profile().fetchReview(library::keyOf(m_ui->match())).isEmpty());
        QCOMPARE(profile().career(m_ui->match().game()).games, 1);
    }

    void aGameOutlivesADamagedProfileAndTheUserIsTold()
    {
        VERIFY_OK(makeFolder(dataFolder({})));
        VERIFY_OK(writeFile(dataPath("library.sqlite"), QByteArray(9000, 'x')));
        m_ui->restart();
        VERIFY_OK(writeFile(dataPath("profile.sqlite"), QByteArray(9000, 'x')));
        startRatedGame();
        m_ui->type("resign");
        QTRY_VERIFY(m_ui->find<QLabel>("bannerRecord"));
        VERIFY_CONTAINS(m_ui->find<QLabel>("bannerRecord")->text(), "Your first rating");
        VERIFY_CONTAINS(barText("profileNotice"), "Your old library");
        VERIFY_CONTAINS(barText("profileNotice"), "set aside");
        m_ui->clickButton("Dismiss");
        QCOMPARE(barText("profileNotice"), "");
        QCOMPARE(stored(library::count, library::Search()), 1);
    }

    void playGoesOnWhileAnotherProgramHoldsTheProfile()
    {
        profile().noteTutorialDone(*setupOf("evopawness").game, 0);
        profile();
        auto holder = std::make_unique<Database>(dataPath("profile.sqlite"), Patience{ampleTime});
        holder->run("BEGIN EXCLUSIVE");
        startRatedGame();
        m_ui->type("resign");
        m_ui->trigger("library");
        QTRY_VERIFY(barText("recordProblem").contains("another program"));
        holder.reset();
        profile();
        QTRY_COMPARE(listedGames(), 1);
        QCOMPARE(barText("recordProblem"), "");
    }

    void aProfileIsImportedAndExported()
    {
        m_ui->willChooseFile(TEST_DATA "/saves/v1-evopawness.tfgame");
        m_ui->trigger("importProfile");
        QTRY_VERIFY(barText("profileTransfer").contains("not a Three Fronts profile"));
        m_ui->willChooseFile(TEST_DATA "/profile/v1.tfprofile");
        m_ui->trigger("importProfile");
        QTRY_VERIFY(m_ui->find<QWidget>("evopawness")->accessibleName().contains("Rating 1250"));
        VERIFY_CONTAINS(m_ui->notice(), "Added 12 game");
        QCOMPARE(m_ui->desktop().puzzles.book.ratingAt(catalog().games.first()), 937);
        QCOMPARE(m_ui->find<QAbstractButton>("learn.evopawness")->text(), "Tutorials Done");

        const QTemporaryDir folder;
        m_ui->willChooseFile(folder.filePath("mine"));
        m_ui->trigger("exportProfile");
        QTRY_COMPARE(digestOf(folder.filePath("mine.tfprofile")),
                     digestOf(TEST_DATA "/profile/v1.tfprofile"));
    }

    void aGameIsExportedAndDeleted()
    {
        startRatedGame();
        m_ui->type("resign");
        const QTemporaryDir folder;
        m_ui->trigger("library");
        QTRY_COMPARE(listedGames(), 1);
        m_ui->willChooseFile(folder.filePath("kept.tfgame"));
        m_ui->clickButton("Export…");
        m_ui->willAnswer(QMessageBox::Yes);
        m_ui->clickButton("Delete");
        QTRY_COMPARE(listedGames(), 0);
        QCOMPARE(stored(library::count, library::Search()), 0);

        m_ui->restart();
        m_ui->openFile(folder.filePath("kept.tfgame"));
        QVERIFY(m_ui->match().length() == 3 && m_ui->match().outcome());
    }
};

QTEST_MAIN(LibraryWindowTest)

} // namespace library_window_test

#include "library_window_test.moc"
