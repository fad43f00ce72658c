#include "controllers/table/undo_steps.h"
#include "model/games/catalog.h"
#include "model/storage/journal.h"
#include "model/storage/save_file.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QSlider>
#include <QTemporaryDir>

namespace monkey_test {

using namespace std::chrono_literals;
using namespace tf;
using namespace tf::test;

/// Uses the window at random, to find what no planned test thought of.
class MonkeyTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;
    const Game *m_game = nullptr;
    Random m_random{0};
    QTemporaryDir m_folder;

    /// A stale answer would be illegal sooner or later.
    void watchBots()
    {
        m_ui->window().resize(1024, 640);
        connect(&m_ui->client(), &Client::noticed,
                [](const QString &text) { QVERIFY2(!text.contains("failed"), qPrintable(text)); });
    }

    QPoint pointIn(const QWidget &widget)
    {
        const int x = m_random.below(widget.width());
        return widget.mapTo(&m_ui->window(), QPoint(x, m_random.below(widget.height())));
    }

    Match anyMatch()
    {
        Setup setup = Setup::withDefaultSeats(*m_game, m_random.pick(m_game->schema.presets).rules,
                                              m_random.next());
        for (Seat &seat : setup.seats)
            seat.player = m_random.chance(0.5) ? Player{} : Player{m_random.pick(allLevels)};
        Match match(setup);
        playRandomly(match, m_random, m_random.below(2) * m_random.below(120));
        return match;
    }

    /// Some bots get an hour, so that whatever comes next meets them in mid-search.
    void startAnyGame()
    {
        m_ui->desktop().setPace({0ms, m_random.chance(0.3) ? 3'600'000ms : 5ms});
        const QString path = m_folder.filePath("monkey.tfgame");
        m_ui->document().start(anyMatch());
        if (m_random.chance(0.3) && saveMatch(anyMatch(), path))
            m_ui->openFile(path);
    }

    void act()
    {
        constexpr std::array keys{Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,
                                  Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,
                                  Qt::Key_A,     Qt::Key_1};
        const int choice = m_random.below(1000);
        if (choice < 300)
            useTheMouse();
        else if (choice < 550)
            m_ui->press(m_random.pick(keys));
        else if (choice < 570)
            holdDown(m_random.chance(0.5) ? Qt::Key_Z : Qt::Key_Y);
        else if (choice < 700)
            useACommand();
        else if (choice < 704)
            applyTheme(themeOf(
                {m_random.chance(0.5) ? Preferences::Theme::Dark : Preferences::Theme::Light}));
        else if (choice < 708)
            closeTheWindow();
        else
            changeTheGame();
    }

    void useTheMouse()
    {
        QWindow *handle = m_ui->window().windowHandle();
        const QWidget &board = *m_ui->window().centralWidget();
        const Qt::MouseButton button = m_random.chance(0.85) ? Qt::LeftButton : Qt::RightButton;
        QTest::mousePress(handle, button, {}, pointIn(board));
        if (m_random.chance(0.5))
            QTest::mouseMove(handle, pointIn(board));
        // The game may change under a held button.
        if (m_random.chance(0.2) && m_ui->client().hasGame())
            changeTheGame();
        QTest::mouseRelease(handle, button, {}, pointIn(board));
    }

    void holdDown(Qt::Key key)
    {
        for (int repeat = m_random.below(12); repeat >= 0; --repeat)
            m_ui->press(key, Qt::ControlModifier);
    }

    void useACommand()
    {
        constexpr std::array names{"toStart",   "stepBack",  "stepForward",  "replay",
                                   "toPresent", "toPresent", "playFromHere", "pause",
                                   "moveNow",   "rematch",   "closeGame",    "hint",
                                   "overlay",   "review"};
        if (auto *action = m_ui->find<QAction>(m_random.pick(names)))
            action->trigger();
    }

    void closeTheWindow()
    {
        m_ui->restart();
        watchBots();
        if (const QFileInfoList kept = Journal::listIdle(); !kept.isEmpty())
            VERIFY_OK(m_ui->document().resume(kept.first().filePath(), builtInGames()));
    }

    void changeTheGame()
    {
        Client &client = m_ui->client();
        if (m_random.chance(0.06))
            startAnyGame();
        else if (m_random.chance(0.15))
            m_ui->host().seek(m_random.below(m_ui->match().length() + 1));
        else if (client.frame().awaitsHuman)
            VERIFY_OK(
                answerTo(client, request::Play{m_ui->match()
                                                   .view(Viewer::atSeat(*m_ui->match().toMove()))
                                                   ->randomAction(m_random)}));
        else
            client.submit(m_random.chance(0.5) ? Request(request::HandOver{}) : request::Resume{});
    }

    void checkTheWindow()
    {
        Client &client = m_ui->client();
        const Frame &frame = client.frame();
        Match replayed = m_ui->match().copy();
        const int cursor = m_ui->desktop().screen.shownCursor();
        replayed.seek(cursor);
        if (!replayed.outcome())
            QCOMPARE(frame.view->toJson(), viewJson(replayed, frame.viewer));
        QCOMPARE(frame.isLookingBack, cursor != m_ui->match().cursor());
        QVERIFY(!client.bots().areThinking || client.bots().haveTurn);
        QVERIFY(client.bots().areThinking || !client.bots().haveTurn || client.bots().arePaused);
        QCOMPARE(m_ui->find<QAction>("undo")->isEnabled(),
                 previousDecision(m_ui->match(), frame.viewer).has_value());
        const auto *slider = m_ui->window().findChild<QSlider *>("timeline");
        QCOMPARE(slider->maximum(), client.history().rowCount());
        QCOMPARE(slider->value(), client.history().currentIndex().row() + 1);
    }

private slots:
    void neverCrashesOrLosesStep_data()
    {
        QTest::addColumn<QString>("gameId");
        for (const Game &game : builtInGames().games)
            QTest::newRow(qPrintable(game.id)) << game.id;
    }

    /// MONKEY_SEED chooses another run.
    void neverCrashesOrLosesStep()
    {
        QFETCH(QString, gameId);
        m_game = *builtInGames().find(gameId);
        m_random =
            Random(qEnvironmentVariableIntValue("MONKEY_SEED")).branch(gameId.back().unicode());
        m_ui = std::make_unique<WindowDriver>();
        m_ui->rejectEveryDialog();
        watchBots();
        for (int step = 0; step < 800 && !QTest::currentTestFailed(); ++step) {
            if (!m_ui->client().hasGame())
                startAnyGame();
            act();
            QCoreApplication::processEvents();
            if (m_ui->client().hasGame())
                checkTheWindow();
        }
        m_ui.reset();
    }
};

QTEST_MAIN(MonkeyTest)

} // namespace monkey_test

#include "monkey_test.moc"
