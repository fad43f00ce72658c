#pragma once

#include "app/window/desktop.h"
#include "tests/support/matches.h"

#include <QMessageBox>

class QGraphicsView;

namespace tf::test {

/// A real main window with fresh settings and quick bots, and the means to use it as a person does.
/// Input goes to the QWindow, so whatever is on top or has the focus receives it.
class WindowDriver
{
public:
    WindowDriver();

    Desktop &desktop() { return *m_desktop; }
    MainWindow &window() { return m_desktop->window; }
    Client &client() { return m_desktop->client; }
    Host &host() { return m_desktop->table.host(); }
    Document &document() { return m_desktop->document; }
    const Match &match() { return *host().match(); }

    void start(const Setup &setup) { m_desktop->launcher.start(setup); }
    void start(Match match) { m_desktop->table.start(std::move(match)); }
    void openFile(const QString &path) { m_desktop->launcher.open(path); }
    /// Closes the window and opens another with the same settings.
    void restart();

    /// The visible widget or the action of this type and, if given, name. Null if there is none.
    template <class T>
    T *find(const QString &name = {})
    {
        for (T *child : window().findChildren<T *>(name)) {
            if (child->isVisible())
                return child;
        }
        return nullptr;
    }

    void click(QWidget *widget, std::optional<QPoint> point = {},
               Qt::MouseButton button = Qt::LeftButton);
    void clickButton(const QString &text);
    void clickScene(QPointF point, Qt::MouseButton button = Qt::LeftButton);
    void dragScene(QPointF from, QPointF to);
    void hoverScene(QPointF point);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Types a line and presses Enter.
    void type(const QString &line);
    void choose(const QString &boxName, const QString &text);
    /// Clicks the first row of an item view that has this text in it. False if there is none.
    bool selectRow(const QString &viewName, const QString &text);
    void trigger(const QString &actionName);

    /// Sets the answer to the next question or file dialog. Answers are used in order.
    void willAnswer(QMessageBox::StandardButton button);
    void willChooseFile(const QString &path);
    /// From now on, closes any dialog as soon as it opens.
    void rejectEveryDialog();
    /// From now on, leaves dialogs to close by themselves.
    void ignoreDialogs() { m_answerTimer.stop(); }

    bool waitForHumanOrEnd();
    QString lastAction()
    {
        return match().lastEntry() ? match().lastEntry()->played.action : QString();
    }
    QString notice();
    QString status();

private:
    QPoint inWindow(QPointF scenePoint);
    QWidget *ownModalDialog();
    void answerModalDialog();

    std::unique_ptr<Desktop> m_desktop;
    QList<std::variant<QMessageBox::StandardButton, QString>> m_answers;
    QTimer m_answerTimer;
};

} // namespace tf::test
