#pragma once

#include <QFrame>

class QLabel;

namespace tf {

class Launcher;

/// Says how a hosted game stands while the window shows no game, and leads back to it.
class HostingBar : public QFrame
{
    Q_OBJECT

public:
    explicit HostingBar(Launcher &launcher);

signals:
    /// The game has come to need its owner.
    void called(const QString &news);

private:
    void refresh();

    Launcher &m_launcher;
    QLabel *m_text;
};

} // namespace tf
