#pragma once

#include "controllers/server/store/seek_store.h"
#include "controllers/server/table_room.h"

namespace tf::club {

/// The games that members have offered. It opens a table for each once its seats are full.
class SeekBoard
{
public:
    SeekBoard(Context &club, TableRoom &room) : m_club(club), m_room(room), m_store(*club.file) {}

    void welcome(Connection &connection) const;
    Status seek(const Member &member, const Seek &asked);
    Status accept(const Member &member, Id id);
    Status withdraw(const Member &member, Id id);

    /// Nobody can be seated at a live game while they are away.
    void dropLiveOnesOf(Id member);
    void dropLiveOnesOfAllAway();
    void dropAllOf(Id member);
    /// Lists again those that name the member.
    void relist(Id member) const;

private:
    Expected<SeekRecord> find(const Member &member, Id id) const;
    Status checkCaps(const SeekRecord &seek) const;
    Status checkRoomToTake(const Member &member, const Terms &terms) const;
    Status fill(const SeekRecord &seek);
    void leave(SeekRecord seek, Id member);
    void close(const SeekRecord &seek, const SeekClosed &news);
    void tell(const SeekRecord &seek, const Message &message) const;

    Context &m_club;
    TableRoom &m_room;
    SeekStore m_store;
};

} // namespace tf::club
