#include "controllers/server/lobby.h"

#include "controllers/protocol/club/message_json.h"
#include "model/base/json.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace tf::club {

Lobby::Lobby(Context &club, TableRoom &room, LeagueOffice &leagues)
    : m_club(club), m_room(room), m_leagues(leagues), m_chat(club.tables.chat(TableStore::lobby))
{
    m_broadcast.setSingleShot(true);
    connect(&m_broadcast, &QTimer::timeout, this, &Lobby::broadcast);
    connect(&room, &TableRoom::changed, this, [this] { relist(OfTables); });
    connect(&room, &TableRoom::ratingsChanged, this, [this] { relist(OfMembers); });
    connect(&leagues, &LeagueOffice::changed, this, [this] { relist(OfLeagues); });
    connect(&club.hall, &Hall::left, this, [this](Id member) {
        m_listeners.remove(member);
        relist(OfMembers);
    });
    connect(&club.batch, &Batch::rolledBack, this, [this] {
        m_chat = m_club.tables.chat(TableStore::lobby);
        m_listings = {};
        relistAll();
    });
}

void Lobby::welcome(Connection &connection, std::optional<qint64> lastHeard)
{
    for (const Remark &remark : m_chat.since(lastHeard.value_or(highestSerial), false))
        connection.tell(Said{remark});
    relist(OfMembers);
    m_listeners.remove(connection.member.id);
    if (!connection.wantsLobby)
        return;
    for (const List list : {OfMembers, OfTables, OfLeagues})
        connection.post(lineOf(list));
    m_listeners << connection.member.id;
}

Status Lobby::say(const Member &member, const QString &text)
{
    const auto entry = m_chat.add({{.name = member.name, .text = text}});
    if (!entry)
        return entry.error();
    m_club.tables.addRemark(TableStore::lobby, *entry);
    m_club.hall.tellAll(Said{entry->remark});
    return {};
}

Status Lobby::showStandings(Connection &connection, const QString &game) const
{
    const auto found = m_club.catalog.find(game);
    if (!found)
        return found.error();
    const QString &id = (*found)->id;
    const int most = m_club.limits.standingsListed;
    connection.tell(Standings{id, m_club.members.standings(id, false, most),
                              m_club.members.standings(id, true, most)});
    return {};
}

void Lobby::relistAll()
{
    for (const List list : {OfMembers, OfTables, OfLeagues})
        relist(list);
}

void Lobby::relist(List list)
{
    m_listings.at(list).isStale = true;
    if (!m_broadcast.isActive() && !m_listeners.isEmpty())
        m_broadcast.start(100ms + 10ms * m_listeners.size());
}

const QByteArray &Lobby::lineOf(List list)
{
    Listing &listing = m_listings.at(list);
    if (!std::exchange(listing.isStale, false))
        return listing.line;
    const Message message =
        list == OfMembers ? Message(members())
        : list == OfTables
            ? Message(
                  Tables{m_room.cards(m_club.tables.newestInPlay(m_club.limits.tablesListed), 0)})
            : Message(m_leagues.listing());
    const QByteArray line = jsonText(toJson(message));
    listing.isSent &= std::exchange(listing.line, line) == line;
    return listing.line;
}

Members Lobby::members() const
{
    const int most = m_club.limits.membersListed;
    Members listed{.online = m_club.hall.count()};
    const auto add = [&](const Member &member, bool isOnline) {
        listed.members << MemberCard{member.name, isOnline, member.isBot, member.isOrganiser,
                                     m_club.members.ratings(member.id)};
    };
    for (const Connection *connection : m_club.hall.connections(most))
        add(connection->member, true);
    for (const Member &member : m_club.members.lastSeen(most)) {
        if (listed.members.size() < most && !m_club.hall.find(member.id))
            add(member, false);
    }
    return listed;
}

void Lobby::broadcast()
{
    for (const List list : {OfMembers, OfTables, OfLeagues}) {
        const QByteArray &line = lineOf(list);
        if (std::exchange(m_listings.at(list).isSent, true))
            continue;
        for (const Id member : std::as_const(m_listeners))
            m_club.hall.find(member)->post(line);
    }
}

} // namespace tf::club
