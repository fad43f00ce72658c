#pragma once

#include <QWidget>

class QAction;
class QLabel;
class QPushButton;

namespace tf {

class Clubs;
class JoinedClub;

/// The top of a club's page: its name, the state of the connection, and what can be done about the
/// membership or, by an organiser, about the club.
class ClubHeader : public QWidget
{
    Q_OBJECT

public:
    ClubHeader(Clubs &clubs, JoinedClub &joined);

signals:
    void homeRequested();
    void runRequested();
    /// These two have yet to be confirmed.
    void stopRequested();
    void leaveRequested();
    void noticed(const QString &text);

private:
    QPushButton *createMenuButton();
    void refresh();
    QString state() const;
    bool isOwnAndClosed() const;

    Clubs &m_clubs;
    JoinedClub &m_club;
    QLabel *m_name;
    QLabel *m_state;
    QPushButton *m_remedy;
    QPushButton *m_invite;
    QPushButton *m_organise;
    QAction *m_stop = nullptr;
};

} // namespace tf
