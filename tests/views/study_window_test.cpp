// The editor and the analysis board, by mouse and by keyboard.

#include "model/storage/folders.h"
#include "model/storage/save_file.h"
#include "tests/support/matches.h"
#include "tests/support/profiles.h"
#include "tests/support/window_driver.h"
#include "views/analysis/analysis_window.h"
#include "views/board/board_view.h"
#include "views/editor/editor_window.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableView>
#include <QTemporaryDir>
#include <QWindow>

namespace study_window_test {

using namespace tf;
using namespace tf::test;

class StudyWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    /// The editor or the analysis board, whichever opened last.
    QWidget *study() { return QApplication::activeWindow(); }
    BoardView &board() { return *study()->findChild<BoardView *>(); }
    QString status() { return study()->findChild<QLabel *>("editorStatus")->text(); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(study()->windowHandle(), key, modifiers);
    }

    QPoint pixelOf(int place)
    {
        QCoreApplication::processEvents();
        return board().viewport()->mapTo(study(), board().areaOf(place).center().toPoint());
    }

    void click(int place, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(study()->windowHandle(), button, {}, pixelOf(place));
    }

    void drag(int from, int to)
    {
        QTest::mousePress(study()->windowHandle(), Qt::LeftButton, {}, pixelOf(from));
        QTest::mouseMove(study()->windowHandle(), pixelOf(to));
        QTest::mouseRelease(study()->windowHandle(), Qt::LeftButton, {}, pixelOf(to));
    }

    template <class Window>
    void await()
    {
        QTRY_VERIFY(qobject_cast<Window *>(study()));
    }

    static constexpr int square(char file, int rank) { return (rank - 1) * 9 + file - 'a'; }

private slots:
    void init() { m_ui = std::make_unique<WindowDriver>(); }
    void cleanup() { m_ui.reset(); }

    void aPositionFromTheSettingsDialogIsPlayedKeptAndPlayedAgain()
    {
        m_ui->trigger("newGame");
        m_ui->clickButton("Edit Position…");
        await<EditorWindow>();
        click(square('a', 8), Qt::RightButton);
        m_ui->click(m_ui->find<QWidget>("Black knight"));
        click(square('c', 6));
        drag(square('c', 6), square('d', 3));
        m_ui->find<QSpinBox>("ATK")->setValue(15);
        m_ui->clickButton("Play");
        QTRY_VERIFY(!m_ui->find<EditorWindow>());

        m_ui->restart();
        QTRY_COMPARE(m_ui->desktop().keptGames.rowCount(), 1);
        m_ui->desktop().launcher.resume(m_ui->desktop().keptGames.at(0).path);
        m_ui->type("d3xe1");
        QCOMPARE(m_ui->match().outcome()->winner(), 0);
        m_ui->trigger("rematch");
        QVERIFY(m_ui->waitForHumanOrEnd());
        QCOMPARE(m_ui->lastAction(), "d3xe1");
        QVERIFY(recordOf(m_ui->desktop().profile).isEmpty());
    }

    void theKeyboardDoesItAll()
    {
        m_ui->start(setupOf("evopawness"));
        m_ui->trigger("editPosition");
        await<EditorWindow>();
        QVERIFY(m_ui->match().isAssisted());
        for (int step = 0; step < 5; ++step)
            press(Qt::Key_Down);
        QCOMPARE(board().cursorPlace(), square('e', 1));
        press(Qt::Key_Delete);
        VERIFY_CONTAINS(status(), "White has no king");
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Left, Qt::ShiftModifier);
        VERIFY_CONTAINS(board().textOf(square('d', 1)), "White king");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_Return})
            press(key);
        VERIFY_CONTAINS(board().textOf(square('c', 1)), "Rune: +2 HP");

        m_ui->willAnswer(QMessageBox::No);
        press(Qt::Key_Escape);
        QVERIFY(m_ui->find<EditorWindow>());
    }

    void aPositionIsCopiedPastedAndSaved_data()
    {
        QTest::addColumn<QString>("game");
        for (const char *game : {"evopawness", "battleship", "betelgeuse"})
            QTest::newRow(game) << game;
    }

    void aPositionIsCopiedPastedAndSaved()
    {
        QFETCH(QString, game);
        Match match(seated(setupOf(game), {"human", "human"}));
        Random random(1);
        playRandomly(match, random, 14);
        m_ui->start(setupOf(game));
        if (m_ui->client().frame().awaitsHandOver)
            m_ui->client().submit(request::HandOver{});
        m_ui->trigger("editPosition");
        await<EditorWindow>();

        QApplication::clipboard()->setText("{");
        press(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(status(), "Cannot paste: line 1");
        QApplication::clipboard()->setText(encodeMatch(match));
        press(Qt::Key_V, Qt::ControlModifier);
        press(Qt::Key_C, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(status(), "The position was pasted.");

        const QTemporaryDir folder;
        m_ui->willChooseFile(folder.filePath("case"));
        m_ui->trigger("editor.save");
        const auto saved = loadMatch(folder.filePath("case.tfgame"), catalog());
        VERIFY_OK(saved);
        QCOMPARE(viewJson(*saved, Viewer::atSeat(0)), viewJson(match, Viewer::atSeat(0)));
    }

    void aNumberOutOfRangeIsExplained()
    {
        m_ui->start(setupOf("betelgeuse"));
        m_ui->trigger("editPosition");
        await<EditorWindow>();
        auto *width = m_ui->find<QSpinBox>("Width");
        for (const QString typed : {"1", "100"}) {
            width->selectAll();
            QTest::keyClicks(width, typed);
            QTest::keyClick(width, Qt::Key_Enter);
            VERIFY_CONTAINS(status(), "to 64, not " + typed);
        }
    }

    void aStarIsDraggedAndTheMapAnalysed()
    {
        m_ui->start(setupOf("betelgeuse", {{"startShips", 9}}));
        m_ui->trigger("editPosition");
        await<EditorWindow>();
        const QList<int> places = board().places();
        const int home = *std::ranges::find_if(
            places, [this](int place) { return board().textOf(place).contains("Rigel"); });
        const int empty = *std::ranges::find_if(
            places, [this](int place) { return board().textOf(place).contains("empty"); });
        drag(home, empty);
        VERIFY_CONTAINS(board().textOf(empty), "Rigel");
        VERIFY_CONTAINS(status(), "% even");

        press(Qt::Key_A, Qt::AltModifier);
        await<AnalysisWindow>();
        press(Qt::Key_L, Qt::ControlModifier);
        for (const char *action : {"1 2 9", "end", "2 1 4"}) {
            QTest::keyClicks(study()->focusWidget(), action);
            press(Qt::Key_Return);
        }
        QCOMPARE(m_ui->desktop().analysis.moves.rowCount(), 3);
        QCOMPARE(m_ui->match().length(), 0);
    }

    void bothSidesArePlayedAndALineIsSteppedThrough()
    {
        m_ui->start(seated(setupOf("evopawness", {}, 1, "rebalanced"), {"human", "master"}));
        m_ui->press(Qt::Key_F5);
        QVERIFY(!m_ui->find<AnalysisWindow>());
        m_ui->press(Qt::Key_F5);
        await<AnalysisWindow>();
        const AnalysisBoard &analysis = m_ui->desktop().analysis;
        for (const int place : {square('a', 8), square('a', 8), square('i', 2), square('i', 2)})
            click(place);
        QCOMPARE(analysis.moves.rows().value(1).action, "i2+");

        auto *lines = m_ui->find<QTableView>("lines");
        const auto third = [lines] { return lines->model()->index(1, 3); };
        QTRY_VERIFY(!third().data().toString().isEmpty());
        const QPoint point = lines->visualRect(third()).center();
        QTest::mouseClick(lines->viewport(), Qt::LeftButton, {}, point);
        QCOMPARE(analysis.frame().step, 5);
        press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(analysis.frame().step, 4);
        QCOMPARE(m_ui->match().length(), 0);
    }

    void aFinishedGameOpensWithItsActionsListed()
    {
        m_ui->start(matchAfter(setupOf("evopawness"), "a8+ a2+ resign"));
        m_ui->trigger("analyse");
        QTRY_VERIFY(m_ui->find<QTableView>("variations"));
        QCOMPARE(m_ui->find<QTableView>("variations")->model()->rowCount(), 3);
    }

    void neitherIsOfferedInANetworkGame()
    {
        m_ui->start(setupOf("evopawness"));
        m_ui->trigger("analyse");
        Setup hosted = setupOf("evopawness");
        hosted.seats[1].player = Player::remote();
        m_ui->start(hosted);
        QTRY_VERIFY(m_ui->client().presence());
        QVERIFY(!m_ui->find<AnalysisWindow>());
        for (const char *name : {"analyse", "editPosition"})
            QVERIFY(!m_ui->find<QAction>(name)->isEnabled());
    }
};

QTEST_MAIN(StudyWindowTest)

} // namespace study_window_test

#include "study_window_test.moc"
