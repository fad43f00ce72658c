#include "views/club/entry_list.h"

#include "views/club/entry_delegate.h"

#include <QKeyEvent>

namespace tf {

EntryList::EntryList(EntryModel &model, const QList<GameUi> &uis, const QString &name)
    : PanelList(model, new EntryDelegate(uis))
{
    setAccessibleName(name);
    setProperty("entries", true);
}

EntryList::EntryList(EntryModel &model, QAbstractItemDelegate *delegate, const QString &name)
    : PanelList(model, delegate)
{
    setAccessibleName(name);
    setProperty("entries", true);
    setUniformItemSizes(false);
    setFlow(LeftToRight);
    setHorizontalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::PointingHandCursor);
}

void EntryList::mousePressEvent(QMouseEvent *event)
{
    m_pressed = indexAt(event->pos());
    PanelList::mousePressEvent(event);
}

void EntryList::mouseReleaseEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    const bool isClick = std::exchange(m_pressed, {}) == index && index.isValid()
                         && event->button() == Qt::LeftButton;
    PanelList::mouseReleaseEvent(event);
    if (!isClick)
        return;
    const auto entry = valueAt<Entry>(index);
    const auto buttons = EntryDelegate::buttonsOf(entry, visualRect(index));
    if (buttons.refusal.contains(event->pos()))
        emit refused(entry);
    else if (buttons.action.contains(event->pos()) || flow() == LeftToRight)
        emit chosen(entry);
}

void EntryList::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    const auto entry = valueAt<Entry>(index);
    const auto buttons = EntryDelegate::buttonsOf(entry, visualRect(index));
    // On a button, the first click has done it.
    if (!entry.action.isEmpty() && !buttons.action.united(buttons.refusal).contains(event->pos()))
        emit chosen(entry);
}

void EntryList::keyPressEvent(QKeyEvent *event)
{
    const auto entry = valueAt<Entry>(currentIndex());
    const bool hasAction =
        currentIndex().isValid() && (!entry.action.isEmpty() || flow() == LeftToRight);
    if (isConfirmKey(event->key()) && hasAction)
        emit chosen(entry);
    else if (event->key() == Qt::Key_Delete && !entry.refusal.isEmpty())
        emit refused(entry);
    else
        PanelList::keyPressEvent(event);
}

} // namespace tf
