#include "views/shell/input_guard.h"

#include "views/style/widgets.h"

#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QMenuBar>
#include <QToolBar>
#include <QWindow>

namespace tf {

InputGuard::InputGuard(QWidget *window)
    : QObject(window), m_window(window), m_span(std::min(QApplication::doubleClickInterval(), 500))
{
    qApp->installEventFilter(this);
}

void InputGuard::arm()
{
    m_clicksAllowed = m_keysAllowed = QDeadlineTimer(m_span);
    m_blocksRepeats = true;
}

bool InputGuard::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Hide && watched->isWidgetType()) {
        const auto *widget = static_cast<const QWidget *>(watched);
        if (widget->windowType() == Qt::Popup || qobject_cast<const QDialog *>(widget))
            arm();
    }
    if (!watched->isWindowType() || watched != m_window->windowHandle()
        || QApplication::activePopupWidget())
        return false;

    switch (event->type()) {
    case QEvent::MouseButtonPress:
        m_hasBlockedPress = blocksPress(*static_cast<QMouseEvent *>(event));
        return m_hasBlockedPress;
    case QEvent::MouseButtonDblClick:
        return m_hasBlockedPress;
    case QEvent::MouseButtonRelease:
        return std::exchange(m_hasBlockedPress, false);
    case QEvent::KeyPress:
        return blocksKey(*static_cast<QKeyEvent *>(event));
    default:
        return false;
    }
}

bool InputGuard::blocksPress(const QMouseEvent &press) const
{
    if (m_clicksAllowed.hasExpired())
        return false;
    // The bars stay where they are from one screen to the next.
    for (QWidget *under = m_window->childAt(press.position().toPoint()); under;
         under = under->parentWidget()) {
        if (qobject_cast<QToolBar *>(under) || qobject_cast<QMenuBar *>(under))
            return false;
    }
    return true;
}

bool InputGuard::blocksKey(const QKeyEvent &press)
{
    if (!isConfirmKey(press.key())) {
        m_keysAllowed = {}; // Whoever presses another key has seen the new screen.
        return false;
    }
    if (!m_keysAllowed.hasExpired() || (press.isAutoRepeat() && m_blocksRepeats))
        return true;
    m_blocksRepeats = false;
    return false;
}

} // namespace tf
