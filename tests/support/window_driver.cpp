#include "tests/support/window_driver.h"

#include "model/storage/folders.h"
#include "views/play/status_line.h"
#include "views/shell/input_guard.h"
#include "views/widgets/notice.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QGraphicsView>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

using namespace std::chrono_literals;

namespace tf::test {

WindowDriver::WindowDriver()
{
    QSettings().clear();
    dataFolder({}).removeRecursively();
    applyTheme(themeOf({}));
    m_answerTimer.callOnTimeout([this] { answerModalDialog(); });
    m_answerTimer.start(5ms);
    restart();
}

void WindowDriver::restart()
{
    if (m_desktop) {
        window().close();
        m_desktop->profile.waitUntilStored(10s);
    }
    m_desktop =
        std::make_unique<Desktop>([seeds = std::make_shared<Random>(1)] { return seeds->next(); });
    m_desktop->setPace({0ms, 5ms});
    m_desktop->client.setListening({"127.0.0.1", 0});
    window().findChild<InputGuard *>()->setSpan(0ms); // Tests click faster than people.
    m_desktop->profile.waitUntilStored(10s);          // Until it has been read.
    window().show();
    if (!QTest::qWaitForWindowActive(&window()))
        qFatal("the window did not open");
}

void WindowDriver::click(QWidget *widget, std::optional<QPoint> point, Qt::MouseButton button)
{
    QVERIFY(widget);
    QCoreApplication::processEvents(); // Lets the layouts settle.
    QWidget *top = widget->window();
    QTest::mouseClick(top->windowHandle(), button, {},
                      widget->mapTo(top, point.value_or(widget->rect().center())));
}

void WindowDriver::clickButton(const QString &text)
{
    QCoreApplication::processEvents();
    const QWidget *dialog = ownModalDialog();
    for (QAbstractButton *button :
         (dialog ? *dialog : window()).findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->text().remove(u'&') == text) {
            click(button);
            return;
        }
    }
    QFAIL(qPrintable("no button " + text));
}

bool WindowDriver::selectRow(const QString &viewName, const QString &text)
{
    auto *view = find<QAbstractItemView>(viewName);
    if (!view)
        return false;
    const QAbstractItemModel &model = *view->model();
    const QModelIndexList found =
        model.match(model.index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchContains);
    if (found.isEmpty())
        return false;
    const QPersistentModelIndex row = found.first();
    view->scrollTo(row);
    QCoreApplication::processEvents();
    click(view->viewport(), view->visualRect(row).topLeft() + QPoint(8, 8));
    return true;
}

void WindowDriver::clickScene(QPointF point, Qt::MouseButton button)
{
    hoverScene(point);
    QTest::mouseClick(window().windowHandle(), button, {}, inWindow(point));
}

void WindowDriver::dragScene(QPointF from, QPointF to)
{
    hoverScene(from);
    QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, inWindow(from));
    hoverScene((from + to) / 2);
    hoverScene(to);
    QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, inWindow(to));
}

void WindowDriver::hoverScene(QPointF point)
{
    QTest::mouseMove(window().windowHandle(), inWindow(point));
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window().windowHandle(), key, modifiers);
}

void WindowDriver::type(const QString &line)
{
    for (const QChar character : line)
        QTest::keyClick(window().windowHandle(), character.toLatin1());
    press(Qt::Key_Return);
}

void WindowDriver::choose(const QString &boxName, const QString &text)
{
    auto *box = find<QComboBox>(boxName);
    QVERIFY(box && box->findText(text) >= 0);
    QTest::keyClick(box, Qt::Key_Home);
    while (box->currentText() != text)
        QTest::keyClick(box, Qt::Key_Down);
}

void WindowDriver::trigger(const QString &actionName)
{
    auto *action = find<QAction>(actionName);
    QVERIFY(action && action->isEnabled());
    action->trigger();
}

void WindowDriver::willAnswer(QMessageBox::StandardButton button)
{
    m_answers << button;
}

void WindowDriver::willChooseFile(const QString &path)
{
    m_answers << QFileInfo(path).absoluteFilePath(); // On Windows, that adds the drive.
}

void WindowDriver::rejectEveryDialog()
{
    m_answerTimer.disconnect();
    m_answerTimer.callOnTimeout([] {
        if (QWidget *dialog = QApplication::activeModalWidget())
            dialog->close();
    });
}

bool WindowDriver::waitForHumanOrEnd()
{
    // QTest::qWaitFor sleeps 10 ms a round, which adds up over a whole game.
    const QDeadlineTimer deadline(20s);
    while (client().bots().haveTurn && !deadline.hasExpired())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return !client().bots().haveTurn;
}

QString WindowDriver::notice()
{
    const Notice *box = find<Notice>();
    return box ? box->findChild<QLabel *>()->text() : QString();
}

QString WindowDriver::status()
{
    return find<StatusLine>()->text();
}

QPoint WindowDriver::inWindow(QPointF scenePoint)
{
    QCoreApplication::processEvents();
    const auto *view = find<QGraphicsView>();
    return view->viewport()->mapTo(&window(), view->mapFromScene(scenePoint));
}

QWidget *WindowDriver::ownModalDialog()
{
    for (QWidget *owner = QApplication::activeModalWidget(); owner; owner = owner->parentWidget()) {
        if (qobject_cast<MainWindow *>(owner) && owner != &window())
            return nullptr; // Another driver's.
    }
    return QApplication::activeModalWidget();
}

void WindowDriver::answerModalDialog()
{
    auto *question = qobject_cast<QMessageBox *>(ownModalDialog());
    auto *files = qobject_cast<QFileDialog *>(ownModalDialog());
    if (!question && !files)
        return;
    if (m_answers.isEmpty())
        qFatal("nobody expected the dialog %s",
               qPrintable(QApplication::activeModalWidget()->windowTitle()));
    // From the event loop, since one answer may open the next dialog, and this timer must go on.
    m_answerTimer.stop();
    QTimer::singleShot(0, &m_answerTimer, [=, this, answer = m_answers.takeFirst()] {
        m_answerTimer.start();
        if (question) {
            question->button(std::get<QMessageBox::StandardButton>(answer))->click();
        } else {
            files->findChild<QLineEdit *>("fileNameEdit")->setText(std::get<QString>(answer));
            static_cast<QDialog *>(files)->accept();
        }
        window().activateWindow();
    });
}

} // namespace tf::test
