#pragma once

#include "controllers/client/client.h"

#include <QDialog>

#include <optional>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;

namespace tf {

class KnockBar;

/// The rules of a network game and who has joined it. The host also finds its invites here.
class LobbyDialog : public QDialog
{
    Q_OBJECT

public:
    LobbyDialog(Client &client, QAction &showRules, QWidget *parent);

signals:
    void calledOff();

private:
    struct Row
    {
        QLabel *mark = nullptr;
        QLabel *name = nullptr;
        QLabel *presence = nullptr;
        QPushButton *copy = nullptr;
        QPushButton *toBot = nullptr;
    };

    QWidget *createSeats();
    Row addRow(QGridLayout &grid, std::optional<int> seat);
    QLayout *createAddress();
    void refresh();
    void refreshRow(const Row &row, int seat);
    void copyInvite(std::optional<int> seat);
    /// A refusal is shown.
    bool ask(const Request &request);
    const std::optional<Invitations> &invitations() const
    {
        return m_client.presence()->invitations;
    }
    void tell(const QString &text, bool isProblem);

    Client &m_client;
    QList<Row> m_rows;
    Row m_watchers;
    QComboBox *m_address = nullptr;
    QCheckBox *m_listed;
    KnockBar *m_knocks;
    QLabel *m_message;
    QPushButton *m_callOff = nullptr;
    bool m_awaitsPlayers;
};

} // namespace tf
