#include "views/style/screen_reader.h"

#include <QAbstractItemView>
#include <QAccessibleWidget>
#include <QApplication>
#include <QTimer>

namespace tf {
namespace {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void sendAnnouncement(QWidget &source, const QString &text)
{
    QAccessibleAnnouncementEvent event(&source, text);
    QAccessible::updateAccessibility(&event);
}

#else

constexpr QLatin1StringView notificationName("notification");

QAccessibleInterface *accessibleNotificationFor(const QString &, QObject *object)
{
    if (!object->isWidgetType() || object->objectName() != notificationName)
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget *>(object), QAccessible::Notification);
}

/// This Qt has no event for an announcement, and drops alerts on Linux. But a notification is read
/// out when it is shown, even one of no size. Each text has its own, since the reader asks later.
void sendAnnouncement(QWidget &source, const QString &text)
{
    constexpr std::chrono::seconds timeToRead(10);
    QAccessible::installFactory(accessibleNotificationFor); // Doing it again changes nothing.
    auto *notification = new QWidget(source.window());
    notification->setObjectName(notificationName);
    notification->setAccessibleName(text);
    notification->setFixedSize(0, 0);
    notification->show();
    QTimer::singleShot(timeToRead, notification, &QObject::deleteLater);
}

#endif

QAccessibleInterface *currentItemOf(QWidget &widget)
{
    QAccessibleInterface *whole = QAccessible::queryAccessibleInterface(&widget);
    const auto *view = qobject_cast<QAbstractItemView *>(&widget);
    if (!view || !whole->tableInterface())
        return whole->role() == QAccessible::List ? whole->focusChild() : nullptr;
    const QModelIndex current = view->currentIndex();
    return current.isValid() ? whole->tableInterface()->cellAt(current.row(), current.column())
                             : nullptr;
}

void announceCurrentItem()
{
    QWidget *focused = QApplication::focusWidget();
    if (QAccessibleInterface *item = focused ? currentItemOf(*focused) : nullptr) {
        QAccessibleEvent event(item, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace

void announce(QWidget &source, const QString &text)
{
    if (QAccessible::isActive() && !text.isEmpty())
        sendAnnouncement(source, text);
}

CurrentItemAnnouncer::CurrentItemAnnouncer()
{
    connect(qApp, &QApplication::focusChanged, this, [this] {
        // Later, so that it follows Qt's own event for the widget.
        if (QAccessible::isActive())
            QTimer::singleShot(0, this, announceCurrentItem);
    });
}

} // namespace tf
