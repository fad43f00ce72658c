#pragma once

#include "controllers/server/entrance.h"
#include "controllers/server/ladder.h"
#include "controllers/server/league_office.h"
#include "controllers/server/lobby.h"
#include "controllers/server/seek_board.h"
#include "controllers/server/table_room.h"

namespace tf::club {

/// A club over channels of any kind. It holds members to their limits, and passes what they ask to
/// the part that answers it.
class Club : public QObject
{
    Q_OBJECT

public:
    Club(std::unique_ptr<ClubFile> file, const Catalog &catalog, const Limits &limits,
         const QString &key, TimeSource &outside);
    /// Stores and sends whatever is waiting.
    ~Club() override;

    Context &context() { return m_club; }
    Entrance &entrance() { return m_entrance; }
    const TableRoom &room() const { return m_room; }

private:
    void welcome(Connection &connection, const Enter &request);
    void hear(Connection &connection, const QByteArray &line);
    std::optional<Refusal> obstacleTo(const Request &request, Allowance &allowance) const;
    Status carryOut(Connection &connection, const Request &request, const QByteArray &line);
    Status carryOutForOrganiser(Connection &connection, const Request &request);
    Status remove(const Member &organiser, const QString &name);
    Status rename(const RenameMember &asked);
    Status renewSecret(Connection &connection, const QString &name);
    void tick();

    Context m_club;
    TableRoom m_room;
    SeekBoard m_seeks;
    LeagueOffice m_leagues;
    Ladder m_ladder;
    Lobby m_lobby;
    Entrance m_entrance;
    TimeSource::Moment m_timeKeptAt;
    Alarm m_tick;
};

} // namespace tf::club
