#pragma once

#include "controllers/protocol/club/messages.h"
#include "model/items/text_table_model.h"

#include <QTimer>
#include <QWidget>

class QComboBox;

namespace tf {

class JoinedClub;

/// A club's ratings in one game at a time, with people and bots ranked apart.
class StandingsView : public QWidget
{
    Q_OBJECT

public:
    StandingsView(const Catalog &catalog, JoinedClub &joined);

protected:
    void showEvent(QShowEvent *) override { ask(); }

private:
    void askSoon();
    void ask();
    void present(const club::Standings &standings);

    JoinedClub &m_club;
    QComboBox *m_game;
    TextTableModel m_players;
    TextTableModel m_bots;
    QWidget *m_botTable;
    QTimer m_pause;
};

} // namespace tf
