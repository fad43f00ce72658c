#include "model/storage/files.h"
#include "tests/support/scripts.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableView>
#include <QTemporaryDir>

namespace arena_window_test {

using namespace tf;
using namespace tf::test;

class ArenaWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void playsAMatchAndOpensItsGames()
    {
        m_ui->start(setupOf("evopawness", {{"kingHp", 4}}));
        m_ui->trigger("arena");
        m_ui->find<QSpinBox>("games")->setValue(6);
        m_ui->find<QSpinBox>("time")->setValue(1);
        m_ui->clickButton("Start");
        QTRY_VERIFY(m_ui->find<QLabel>("summary")->text().startsWith("6 games"));
        auto *games = m_ui->find<QTableView>("gameList");
        QCOMPARE(games->model()->rowCount(), 6);
        games->selectRow(3);
        m_ui->clickButton("Open Game");
        QVERIFY(m_ui->match().outcome());
        QCOMPARE(m_ui->match().setup().rules.integer("kingHp"), 4);
    }

    void aTournamentIsRankedRememberedAndPlayedBack()
    {
        m_ui->trigger("arena");
        m_ui->choose("format", "Round robin");
        m_ui->choose("player0", "Pip (Novice)");
        m_ui->choose("player1", "Fern (Casual)");
        m_ui->choose("player2", "Ember (Master)");
        m_ui->find<QSpinBox>("player2.time")->setValue(2);
        m_ui->find<QSpinBox>("games")->setValue(4);
        m_ui->clickButton("Start");
        QTRY_VERIFY_WITH_TIMEOUT(m_ui->find<QLabel>("summary")->text().startsWith("12 games"),
                                 60'000);
        const QAbstractItemModel &standings = *m_ui->find<QTableView>("standings")->model();
        QCOMPARE(standings.rowCount(), 3);
        QVERIFY(standings.index(0, 2).data().toString().chopped(1).toDouble()
                >= standings.index(2, 2).data().toString().chopped(1).toDouble());
        m_ui->find<QTableView>("gameList")->selectRow(11);
        m_ui->clickButton("Open Game");
        QVERIFY(m_ui->match().outcome());

        m_ui->restart();
        m_ui->trigger("arena");
        QCOMPARE(m_ui->find<QComboBox>("format")->currentText(), "Round robin");
        QCOMPARE(m_ui->find<QComboBox>("player2")->currentText(), "Ember (Master)");
        QCOMPARE(m_ui->find<QSpinBox>("player2.time")->value(), 2);
    }

    void aRosterNamesThePlayersAndAGameIsExported()
    {
        const QTemporaryDir folder;
        const QString roster = folder.filePath("class.csv");
        scriptCommand(folder.filePath("bot.py"), "input(); answer('resign')");
        VERIFY_OK(writeFile(
            roster, "Name;Player\r\n<b>Ada;casual\r\nAlan;novice\r\nGrace;cmd:python3 bot.py\r\n"));
        m_ui->trigger("arena");
        m_ui->willChooseFile(roster);
        m_ui->clickButton("Load Roster…");
        QTRY_VERIFY(m_ui->find<QLineEdit>("player2.name"));
        QCOMPARE(m_ui->find<QComboBox>("format")->currentText(), "Round robin");
        m_ui->find<QSpinBox>("games")->setValue(2);
        m_ui->find<QSpinBox>("jobs")->setValue(1);
        m_ui->clickButton("Start");
        QTRY_VERIFY(m_ui->find<QLabel>("summary")->text().startsWith("6 games"));
        QVERIFY(!m_ui->find<QLabel>("summary")->text().contains("forfeit"));
        QCOMPARE(m_ui->find<QTableView>("standings")->model()->index(2, 0).data(), "3. Grace");
        m_ui->find<QTableView>("gameList")->selectRow(0);
        m_ui->clickButton("Open Game");
        QCOMPARE(m_ui->match().setup().seats[0].name, "<b>Ada");

        m_ui->willChooseFile(folder.filePath("game"));
        m_ui->trigger("exportPage");
        const QString page = QString::fromUtf8(*readFile(folder.filePath("game.html")));
        VERIFY_CONTAINS(page, "<h1>&lt;b&gt;Ada v Alan</h1>");
        VERIFY_CONTAINS(page, "function drawPiece");
        QVERIFY(!page.contains("<b>Ada") && !page.contains(" src="));

        m_ui->restart();
        m_ui->trigger("arena");
        QCOMPARE(m_ui->find<QLineEdit>("player2.name")->text(), "Grace");
    }

    void aGameWithSecretsIsNotExportedBeforeItsEnd()
    {
        const QTemporaryDir folder;
        m_ui->start(setupOf("battleship"));
        QVERIFY(!m_ui->window().findChild<QAction *>("exportPage")->isEnabled());
        QVERIFY(!m_ui->document().exportPage(folder.filePath("game.html")));
        VERIFY_OK(m_ui->host().resign(0));
        VERIFY_OK(m_ui->document().exportPage(folder.filePath("game.html")));
    }

    void aSequentialTestStopsAtItsVerdict()
    {
        m_ui->trigger("arena");
        m_ui->choose("format", "Sequential test");
        m_ui->choose("player0", "Fern (Casual)");
        m_ui->choose("player1", "Pip (Novice)");
        m_ui->find<QSpinBox>("games")->setValue(99'999);
        m_ui->clickButton("Start");
        QTRY_VERIFY(m_ui->find<QLabel>("summary")->text().contains("H1: the first player's lead"));
        QVERIFY(m_ui->find<QWidget>("sprtChart")->isVisible());
        QTRY_VERIFY(m_ui->find<QComboBox>("format")->isEnabled());
    }

    void aMatchCanBeCancelledInMidSearch()
    {
        m_ui->trigger("arena");
        m_ui->find<QSpinBox>("time")->setValue(60'000);
        m_ui->clickButton("Start");
        QTest::qWait(20);
        m_ui->clickButton("Cancel");

        auto *player = m_ui->find<QComboBox>("player1");
        player->setCurrentText("Program");
        m_ui->find<QLineEdit>("player1.command")->setText("\"" PUPPET_PROGRAM "\" 1");
        m_ui->find<QSpinBox>("time")->setValue(1);
        m_ui->clickButton("Start");
        QTRY_VERIFY(m_ui->find<QLabel>("summary")->text().contains(
            "2. Program forfeited game 1: the program exited with code 1"));
    }

    void escapeLosesNeitherAMatchNorItsSetup()
    {
        m_ui->trigger("arena");
        m_ui->choose("player0", "Pip (Novice)");
        m_ui->choose("player1", "Pip (Novice)");
        m_ui->find<QSpinBox>("games")->setValue(99'999);
        m_ui->clickButton("Start");
        const QAbstractItemModel &games = *m_ui->find<QTableView>("gameList")->model();
        QTRY_VERIFY(games.rowCount() > 0);

        auto *arena = m_ui->find<QDialog>();
        m_ui->willAnswer(QMessageBox::No);
        QTest::keyClick(arena, Qt::Key_Escape);
        const int played = games.rowCount();
        QTRY_VERIFY(arena->isVisible() && games.rowCount() > played);
        m_ui->willAnswer(QMessageBox::Yes);
        QTest::keyClick(arena, Qt::Key_Escape);
        QVERIFY(!arena->isVisible());
        m_ui->trigger("arena");
        QVERIFY(m_ui->find<QTableView>("gameList")->model()->rowCount() > played);

        m_ui->restart();
        m_ui->trigger("arena");
        QCOMPARE(m_ui->find<QSpinBox>("games")->value(), 99'999);
        QCOMPARE(m_ui->find<QComboBox>("player1")->currentText(), "Pip (Novice)");
    }

    void testBalancePlaysTheRulesBeingEdited()
    {
        m_ui->start(setupOf("evopawness", {{"turnLimit", 7}}));
        m_ui->trigger("rules");
        m_ui->clickButton("Test Balance");
        QTRY_VERIFY(m_ui->find<QLabel>("summary")->text().contains("of 7.0 turns"));
        const QAbstractItemModel &seats =
            *m_ui->find<QWidget>("balance")->findChild<QTableView *>()->model();
        QCOMPARE(valueAt<QStringList>(seats.index(2, 0)).mid(0, 1), QStringList{"Draw"});
        QCOMPARE(seats.index(2, 2).data(), "100.0%");
    }
};

QTEST_MAIN(ArenaWindowTest)

} // namespace arena_window_test

#include "arena_window_test.moc"
