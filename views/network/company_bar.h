#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace tf {

class Client;
class NetworkPlay;

/// Says what a network game is waiting for, if that is no move: a connection, a player or an
/// answer.
class CompanyBar : public QFrame
{
    Q_OBJECT

public:
    CompanyBar(const Client &client, NetworkPlay &network, QAction &showLobby);

private:
    void refresh();
    QString news() const;
    QString namesOf(const QList<int> &seats) const;

    const Client &m_client;
    NetworkPlay &m_network;
    QLabel *m_text;
    QPushButton *m_accept;
    QPushButton *m_decline;
    QPushButton *m_lobby;
};

} // namespace tf
