#include "model/games/catalog.h"
#include "tests/support/window_driver.h"
#include "views/board/board_view.h"
#include "views/play/result_banner.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QTableView>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

namespace accessibility_test {

using namespace tf;
using namespace tf::test;

namespace {

QStringList spoken;

bool wasSpoken(const QString &words)
{
    return !spoken.filter(words).isEmpty();
}

/// Stands in for a screen reader.
void hear(QAccessibleEvent *event)
{
    const QAccessibleInterface *source = event->accessibleInterface();
    if (!source)
        return;
    if (event->type() == QAccessible::Focus
        || (event->type() == QAccessible::ObjectShow
            && source->role() == QAccessible::Notification))
        spoken << source->text(QAccessible::Name);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (event->type() == QAccessible::Announcement)
        spoken << static_cast<QAccessibleAnnouncementEvent *>(event)->message();
#endif
}

} // namespace

class AccessibilityTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_ui;

    void startByKeyboard(const QString &button)
    {
        for (int tabs = 0; tabs < 20 && QApplication::focusWidget()->objectName() != button; ++tabs)
            m_ui->press(Qt::Key_Tab);
        m_ui->press(Qt::Key_Space);
        QVERIFY(m_ui->client().hasGame());
    }

    QString focusedPlace()
    {
        const QAccessibleInterface *place =
            QAccessible::queryAccessibleInterface(m_ui->find<BoardView>())->focusChild();
        return place ? place->text(QAccessible::Name) : QString();
    }

    /// Sweeps the grid, knowing only what a screen reader says.
    void pickByKeyboard(const QString &cell)
    {
        for (int step = 0; step < 18; ++step)
            m_ui->press(step % 2 == 0 ? Qt::Key_Up : Qt::Key_Left);
        for (int step = 0; step < 9 && focusedPlace()[0] != cell[0]; ++step)
            m_ui->press(Qt::Key_Right);
        for (int step = 0; step < 9 && focusedPlace()[1] != cell[1]; ++step)
            m_ui->press(Qt::Key_Down);
        m_ui->press(Qt::Key_Return);
    }

    void playOnByKeyboard()
    {
        QVERIFY(m_ui->find<ResultBanner>());
        m_ui->press(Qt::Key_Tab);
        m_ui->press(Qt::Key_Return);
        QVERIFY(m_ui->match().toMove() && !m_ui->client().tutorial());
    }

private slots:
    void initTestCase()
    {
        // Qt has no public way to say that a screen reader is running.
        QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(true);
        QAccessible::installUpdateHandler(hear);
    }

    void init()
    {
        m_ui = std::make_unique<WindowDriver>();
        spoken.clear();
    }

    void cleanup() { m_ui.reset(); }

    void evoPawnessByKeyboardAlone()
    {
        startByKeyboard("learn.evopawness");
        while (const Tutorial::Step *step = m_ui->client().nextStep()) {
            const QString action = step->action;
            pickByKeyboard(action.left(2));
            if (action[2] == u'-' || action[2] == u'x') {
                pickByKeyboard(action.right(2));
            } else {
                m_ui->press(Qt::Key_Return);
                if (m_ui->lastAction() != action && m_ui->client().nextStep() == step)
                    m_ui->press(Qt::Key_Return);
            }
            QVERIFY(m_ui->waitForHumanOrEnd());
            QVERIFY2(m_ui->client().nextStep() != step, qPrintable(action));
        }
        QVERIFY(wasSpoken("e8 · Black soldier: 3 HP, 1 ATK, 1 STEP, inactive"));
        QVERIFY(wasSpoken("Knight kills king. You win!"));
        playOnByKeyboard();
    }

    void battleshipByKeyboardAlone()
    {
        startByKeyboard("learn.battleship");
        m_ui->press(Qt::Key_Return);
        QVERIFY(m_ui->waitForHumanOrEnd());
        while (const Tutorial::Step *step = m_ui->client().nextStep()) {
            pickByKeyboard(step->action);
            QVERIFY(m_ui->waitForHumanOrEnd() && m_ui->client().nextStep() != step);
        }
        QVERIFY(wasSpoken("b2: not shot · East's sea"));
        QVERIFY(wasSpoken("Sinks a ship of length 3."));
        playOnByKeyboard();
    }

    void betelgeuseByKeyboardAlone()
    {
        startByKeyboard("learn.betelgeuse");
        m_ui->press(Qt::Key_Return); // Brings the cursor up, on the home star.
        QVERIFY(wasSpoken("Star 1"));
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return}) {
            if (key != Qt::Key_Up || !focusedPlace().startsWith("Star 3"))
                m_ui->press(key);
        }
        for (const Qt::Key key : {Qt::Key_3, Qt::Key_6, Qt::Key_Left})
            m_ui->press(key);
        QVERIFY(wasSpoken("35 to Betelgeuse"));
        m_ui->press(Qt::Key_Return);
        QCOMPARE(m_ui->lastAction(), "1 3 35");
        while (const Tutorial::Step *step = m_ui->client().nextStep()) {
            step->action == "end" ? m_ui->press(Qt::Key_Return, Qt::ControlModifier)
                                  : m_ui->type(step->action);
            QTRY_VERIFY(m_ui->client().nextStep() != step);
            QVERIFY(m_ui->waitForHumanOrEnd());
        }
        QVERIFY(wasSpoken("takes star 3"));
        QVERIFY(wasSpoken("Star 3 repels"));
        playOnByKeyboard();
    }

    void everyPlaceAndButtonHasAName()
    {
        for (const Game &game : builtInGames().games) {
            m_ui->start(Setup::againstCasual(game, 1));
            QCoreApplication::processEvents();
            const QAccessibleInterface *board =
                QAccessible::queryAccessibleInterface(m_ui->find<BoardView>());
            QVERIFY(board->childCount() >= 6);
            QSet<QString> names;
            for (int index = 0; index < board->childCount(); ++index) {
                const QAccessibleInterface *place = board->child(index);
                names << place->text(QAccessible::Name);
                QVERIFY(board->rect().contains(place->rect().center()));
                QCOMPARE(board->indexOfChild(place), index);
            }
            QCOMPARE(names.size(), board->childCount());
            for (QAbstractButton *button : m_ui->window().findChildren<QAbstractButton *>())
                QVERIFY2(!button->isVisible()
                             || !QAccessible::queryAccessibleInterface(button)
                                     ->text(QAccessible::Name)
                                     .isEmpty(),
                         button->metaObject()->className());
        }
    }

    void everyListAndBoardHasANameAndSpeaksItsCurrentItem()
    {
        Random random(1);
        for (const Game &game : builtInGames().games) {
            Match match(Setup::withDefaultSeats(game, game.schema.defaults(), 1));
            playRandomly(match, random, 6);
            m_ui->start(std::move(match));
            QVERIFY(m_ui->waitForHumanOrEnd());
            m_ui->client().submit(request::HandOver{});
            auto *board = m_ui->find<BoardView>();
            QVERIFY(!board->accessibleName().isEmpty());
            board->setFocus();
            m_ui->press(Qt::Key_Up);
            const QString place = focusedPlace();
            QVERIFY(!place.isEmpty());

            for (QAbstractItemView *list : m_ui->window().findChildren<QAbstractItemView *>()) {
                if (list->inherits("QHeaderView") || list->window() != &m_ui->window())
                    continue;
                QVERIFY2(!list->accessibleName().isEmpty(), list->metaObject()->className());
                if (!list->isVisible() || list->model()->rowCount() == 0)
                    continue;
                spoken.clear();
                list->setFocus(Qt::TabFocusReason);
                const QModelIndex current = list->currentIndex();
                const QVariant text = current.data(Qt::AccessibleTextRole);
                QTRY_COMPARE(spoken.last(), (text.isValid() ? text : current.data()).toString());
            }
            board->setFocus();
            QTRY_COMPARE(spoken.last(), place);
        }
    }

    void everyPageFitsASmallScreenAtALargeScale()
    {
        const QSize room(933, 570); // 1400 by 900 at a scale of 1.5, less a title bar.
        const auto leastSize = [&] {
            QCoreApplication::processEvents();
            return m_ui->window().minimumSizeHint().expandedTo(room);
        };
        for (const Game &game : builtInGames().games) {
            Random random(1);
            Match match(Setup::withDefaultSeats(game, game.schema.defaults(), 1));
            playRandomly(match, random, 4);
            m_ui->start(std::move(match));
            QCOMPARE(leastSize(), room);
        }
        m_ui->trigger("closeGame");
        QCOMPARE(leastSize(), room);
    }

    void theShortcutsSheetListsBoardAndMenuKeys()
    {
        m_ui->start(setupOf("betelgeuse"));
        m_ui->trigger("shortcuts");
        const QAbstractItemModel &keys =
            *m_ui->find<QWidget>("shortcuts")->findChild<QTableView *>()->model();
        for (const char *command : {"End the turn", "Hint", "Zoom In"})
            QCOMPARE(keys.match(keys.index(0, 1), Qt::DisplayRole, command).size(), 1);
    }
};

QTEST_MAIN(AccessibilityTest)

} // namespace accessibility_test

#include "accessibility_test.moc"
