#include "views/platform/notifier.h"

#include "views/style/art.h"

#include <QGuiApplication>
#include <QSystemTrayIcon>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

namespace tf {

Notifier::Notifier() = default;

Notifier::~Notifier() = default;

void Notifier::show(const QString &text)
{
#ifdef QT_DBUS_LIB
    const QString service = "org.freedesktop.Notifications";
    auto call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service,
                                               "Notify");
    const QString desktopFile = QGuiApplication::desktopFileName();
    // As the summary, which is never taken for markup, as a body may be.
    call.setArguments({tr("Three Fronts"), m_shownId, desktopFile, text, QString(), QStringList(),
                       QVariantMap{{"desktop-entry", desktopFile}}, -1});
    auto *watcher =
        new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(call), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher, text] {
        if (const QDBusPendingReply<uint> reply = *watcher; reply.isValid())
            m_shownId = reply.value();
        else
            showInTray(text);
        watcher->deleteLater();
    });
#else
    showInTray(text);
#endif
}

void Notifier::showInTray(const QString &text)
{
    if (!QSystemTrayIcon::isSystemTrayAvailable())
        return;
    if (!m_tray)
        m_tray = std::make_unique<QSystemTrayIcon>(logoIcon());
    m_tray->show();
    m_tray->showMessage(tr("Three Fronts"), text, logoIcon());
}

} // namespace tf
