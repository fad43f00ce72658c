#include "model/games/catalog.h"
#include "tests/support/window_driver.h"

using namespace tf;
using namespace tf::test;

/// Uses the window at random, to find what no planned test thought of.
class MonkeyTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;
    Random m_random{0};

    QPoint pointIn(const QWidget &widget)
    {
        const int x = m_random.below(widget.width());
        return widget.mapTo(&m_ui->window(), QPoint(x, m_random.below(widget.height())));
    }

    void startAnyGame()
    {
        const Game &game = builtInGames().games[m_random.below(int(builtInGames().games.size()))];
        Setup setup = Setup::withDefaultSeats(game, m_random.pick(game.schema.presets).rules,
                                              m_random.next());
        for (Seat &seat : setup.seats)
            seat.player = m_random.chance(0.5) ? Player{} : Player{m_random.pick(allLevels)};
        Match match(setup);
        playRandomly(match, m_random, m_random.below(2) * m_random.below(120));
        m_ui->controller().start(std::move(match));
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
        if (m_random.chance(0.2))
            changeTheGame();
        QTest::mouseRelease(handle, button, {}, pointIn(board));
    }

    void changeTheGame()
    {
        GameController &controller = m_ui->controller();
        if (m_random.chance(0.06))
            startAnyGame();
        else if (m_random.chance(0.2))
            controller.seek(m_random.below(m_ui->match().length() + 1));
        else if (controller.frame().awaitsHuman)
            VERIFY_OK(controller.propose(m_ui->match()
                                             .view(Viewer::atSeat(*m_ui->match().toMove()))
                                             ->randomAction(m_random)));
        else
            m_random.chance(0.5) ? controller.handOver() : controller.setPaused(false);
    }

private slots:
    void neverCrashesOrLosesStep()
    {
        constexpr std::array keys{Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down,
                                  Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape};
        m_ui = std::make_unique<WindowDriver>();
        m_ui->rejectEveryDialog();
        startAnyGame();
        for (int step = 0; step < 800; ++step) {
            if (m_random.chance(0.4))
                useTheMouse();
            else if (m_random.chance(0.5))
                m_ui->press(m_random.pick(keys));
            else
                changeTheGame();
            QCoreApplication::processEvents();
            const Frame &frame = m_ui->controller().frame();
            QCOMPARE(frame.view->toJson(), viewJson(m_ui->match(), frame.viewer));
        }
        m_ui.reset();
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
