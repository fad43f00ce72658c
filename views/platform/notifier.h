#pragma once

#include <QObject>

#include <memory>

class QSystemTrayIcon;

namespace tf {

/// Shows the desktop's notifications: through the session's bus where there is one, and otherwise
/// from the system tray. Neither is touched before the first.
class Notifier : public QObject
{
    Q_OBJECT

public:
    Notifier();
    ~Notifier() override;

    /// Plain text, in place of the notification before it.
    void show(const QString &text);

private:
    void showInTray(const QString &text);

    uint m_shownId = 0;
    std::unique_ptr<QSystemTrayIcon> m_tray;
};

} // namespace tf
