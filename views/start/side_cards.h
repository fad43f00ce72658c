#pragma once

#include "controllers/clubs/entry_model.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace tf {

class Achievements;

/// A card of the start page's last row: a heading, a body, and some buttons.
class SideCard : public QFrame
{
public:
    explicit SideCard(const QString &title);

protected:
    QPushButton *addButton(const QString &text);
    void addBody(QWidget *body);

private:
    QVBoxLayout *m_layout;
    QHBoxLayout *m_buttons;
};

/// The ways to play other people, and the user's clubs.
class FriendsCard : public SideCard
{
    Q_OBJECT

public:
    explicit FriendsCard(EntryModel &clubs);

signals:
    void hostRequested();
    void joinRequested();
    void clubChosen(const tf::Entry &entry);

private:
    void showClubs();

    EntryModel &m_clubs;
    QLabel *m_blurb;
    QPushButton *m_join = nullptr;
    QWidget *m_clubList = nullptr;
};

/// What the user has to show for their play.
class ProgressCard : public SideCard
{
    Q_OBJECT

public:
    explicit ProgressCard(const Achievements &achievements);

signals:
    void achievementsRequested();
    void recordRequested();
    void libraryRequested();
};

} // namespace tf
