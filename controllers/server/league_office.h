#pragma once

#include "controllers/server/pairing.h"
#include "controllers/server/store/league_store.h"
#include "controllers/server/table_room.h"

#include <QSet>

namespace tf::club {

/// A club's leagues. Each pairs its next round when the last game of the one before has ended.
class LeagueOffice : public QObject
{
    Q_OBJECT

public:
    LeagueOffice(Context &club, TableRoom &room);

    Leagues listing() const;
    Status open(const OpenLeague &asked);
    Status signUp(const Member &member, const SignUp &asked);
    Status start(Id id);
    Status end(Id id);
    /// From those that have yet to start.
    void strikeOff(const Member &member);

signals:
    void changed();

private:
    Expected<LeagueRecord> readUnstarted(Id id) const;
    void advance(Id id);
    int pairRound(LeagueRecord &league);
    QList<Pair> pairSwiss(LeagueRecord &league);

    Context &m_club;
    TableRoom &m_room;
    LeagueStore m_store;
    QSet<Id> m_due; ///< A game of each has ended in this batch.
};

} // namespace tf::club
