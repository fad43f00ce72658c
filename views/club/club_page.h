#pragma once

#include "controllers/clubs/entry_model.h"
#include "views/board/game_page.h"

#include <QWidget>

namespace tf {

class ClubHeader;
class Clubs;
class EntryList;
class JoinedClub;

/// A club's lobby: what is on offer, the user's games, games to watch, the standings and the
/// leagues, beside who is there and what they say.
class ClubPage : public QWidget
{
    Q_OBJECT

public:
    ClubPage(const Catalog &catalog, QList<GameUi> uis, Clubs &clubs, JoinedClub &joined);

    JoinedClub &joined() const { return m_club; }
    ClubHeader &header() const { return *m_header; }

signals:
    void gameChosen(tf::club::Id table);

private:
    QWidget *createTabs();
    QWidget *createPlayTab();
    QWidget *createPeople();
    EntryList *createGameList(EntryModel &model, const char *objectName, const QString &name);
    void offer(const Game &game, const QString &rival);

    const Catalog &m_catalog;
    QList<GameUi> m_uis;
    JoinedClub &m_club;
    ClubHeader *m_header;
};

} // namespace tf
