#pragma once

#include "controllers/protocol/club/messages.h"
#include "controllers/server/store/club_file.h"

namespace tf::club {

/// A league, with all its games so far.
struct LeagueRecord
{
    struct Entrant
    {
        Id member = 0;
        QString name;
        bool isRemoved = false;
        int byes = 0;
    };
    struct Game
    {
        Id table = 0;
        int round = 0;
        QList<int> entrants;  ///< By seat, their places in the list.
        QList<double> points; ///< Likewise. Empty until it is over.
    };

    League heading;          ///< With no entrants or fixtures.
    QList<Entrant> entrants; ///< Once it has started, the highest seed first.
    QList<Game> games;       ///< The earliest first.

    /// By entrant.
    QList<League::Entrant> scores() const;
    League listing(int mostFixtures) const;
};

class LeagueStore
{
public:
    explicit LeagueStore(ClubFile &file) : m_file(file) {}

    Expected<LeagueRecord> read(Id league) const;
    /// The unfinished ones first, and then the newest.
    QList<Id> newest(int most) const;
    int countUnfinished() const;

    /// Gives its id.
    Id add(const League &heading);
    /// Its stage, round and rounds.
    void update(const League &heading);
    void remove(Id league);
    void setEntrant(Id league, const LeagueRecord::Entrant &entrant, int place);
    void removeEntrant(Id league, Id member);

private:
    void readGames(LeagueRecord &record) const;

    ClubFile &m_file;
};

} // namespace tf::club
