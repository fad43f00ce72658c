#pragma once

#include "controllers/server/league_office.h"
#include "controllers/server/table_room.h"

#include <QTimer>

#include <array>

namespace tf::club {

/// What members see between games: chat, standings, and the lists of who is there, what can be
/// watched and how the leagues stand. Lists are capped and sent whole, less often the more people
/// get them, so that no change costs more in a larger club.
class Lobby : public QObject
{
public:
    Lobby(Context &club, TableRoom &room, LeagueOffice &leagues);

    void welcome(Connection &connection, std::optional<qint64> lastHeard);
    Status say(const Member &member, const QString &text);
    Status showStandings(Connection &connection, const QString &game) const;
    /// After a member has been renamed or removed.
    void relistAll();

private:
    enum List { OfMembers, OfTables, OfLeagues };
    struct Listing
    {
        QByteArray line;
        bool isStale = true;
        bool isSent = false; ///< To all who want it.
    };

    void relist(List list);
    const QByteArray &lineOf(List list);
    Members members() const;
    void broadcast();

    Context &m_club;
    TableRoom &m_room;
    LeagueOffice &m_leagues;
    ChatLog m_chat;
    QSet<Id> m_listeners;
    std::array<Listing, 3> m_listings;
    QTimer m_broadcast;
};

} // namespace tf::club
