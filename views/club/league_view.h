#pragma once

#include "controllers/protocol/club/messages.h"
#include "model/items/text_table_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace tf {

class JoinedClub;

/// A club's leagues, one at a time: who has signed up, its table and its games.
class LeagueView : public QWidget
{
    Q_OBJECT

public:
    LeagueView(const Catalog &catalog, JoinedClub &joined);

signals:
    void gameChosen(tf::club::Id table);

private:
    QLayout *createHead();
    QWidget *createTables();
    void listLeagues();
    void present();
    QString summaryOf(const club::League &league) const;
    bool hasSignedUp(const club::League &league) const;
    void endLeague();
    /// An empty one, with an id of 0, if there is none.
    club::League shown() const;

    const Catalog &m_catalog;
    JoinedClub &m_club;
    QList<club::League> m_leagues;
    TextTableModel m_entrants;
    TextTableModel m_fixtures;
    QComboBox *m_choice;
    QLabel *m_summary;
    QPushButton *m_signUp;
    QPushButton *m_start;
    QPushButton *m_end;
    QPushButton *m_new;
    QWidget *m_tables = nullptr;
};

} // namespace tf
