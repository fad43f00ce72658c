#include "views/widgets/overlay.h"

#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QAbstractButton>
#include <QEvent>
#include <QKeyEvent>
#include <QLayout>

namespace tf {

Overlay::Overlay(QWidget *parent) : QFrame(parent)
{
    parent->installEventFilter(this);
    hide();
}

void Overlay::popUp(int width)
{
    m_wantedWidth = width;
    show();
    raise();
    place();
}

void Overlay::keyPressEvent(QKeyEvent *event)
{
    auto *button = qobject_cast<QAbstractButton *>(focusWidget());
    if (button && button->hasFocus() && isConfirmKey(event->key()))
        button->click();
    else
        event->ignore();
}

bool Overlay::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize && isVisible())
        place();
    return false;
}

void Overlay::place()
{
    constexpr int margin = 2 * Theme::space;
    const QRect room = parentWidget()->rect().adjusted(margin, margin, -margin, -margin);
    layout()->activate();
    const int width = std::min(std::max(m_wantedWidth, minimumSizeHint().width()), room.width());
    const int height = std::max(heightForWidth(width), minimumSizeHint().height());
    setGeometry(room.center().x() - width / 2, room.top() + (room.height() - height) / 2, width,
                height);
}

} // namespace tf
