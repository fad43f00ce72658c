#pragma once

#include "controllers/clubs/entry_model.h"
#include "views/board/game_page.h"

#include <QWidget>

namespace tf {

class Clubs;

/// The start page's row of the user's clubs, and of the games that wait for them there. For
/// someone with no club it is empty and hidden.
class ClubStrip : public QWidget
{
    Q_OBJECT

public:
    ClubStrip(Clubs &clubs, QList<GameUi> uis);

signals:
    void clubChosen(const tf::Entry &entry);
    void gameChosen(const tf::Entry &entry);

private:
    void refresh();
    void createLists();

    Clubs &m_clubs;
    QList<GameUi> m_uis;
    QWidget *m_clubList = nullptr;
};

} // namespace tf
