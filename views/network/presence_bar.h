#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace tf {

class Client;
struct Presence;

/// Says what a network game is waiting for, if that is no move: a connection, a player or an
/// answer.
class PresenceBar : public QFrame
{
    Q_OBJECT

public:
    PresenceBar(Client &client, QAction &showLobby);

private:
    void refresh();
    QString news(const Presence &presence) const;
    QString namesOf(const QList<int> &seats) const;

    const Client &m_client;
    QLabel *m_text;
    QPushButton *m_accept;
    QPushButton *m_decline;
    QPushButton *m_lobby;
};

} // namespace tf
