#pragma once

#include "controllers/clubs/entry_model.h"
#include "controllers/profile/profile.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace tf {

/// A card of the start page's last row: a heading, a line, and some buttons.
class SideCard : public QFrame
{
public:
    SideCard(const QString &title, const QString &line);

protected:
    QPushButton *addButton(const QString &text);
    QLabel &line() const { return *m_line; }
    /// Between the line and the buttons.
    void addBody(QWidget *body);

private:
    QVBoxLayout *m_layout;
    QLabel *m_line;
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
    QPushButton *m_join = nullptr;
    QWidget *m_clubList = nullptr;
};

/// What the user has to show for their play.
class ProgressCard : public SideCard
{
    Q_OBJECT

public:
    ProgressCard(const Catalog &catalog, const Profile &profile);

signals:
    void recordRequested();
    void libraryRequested();
};

} // namespace tf
