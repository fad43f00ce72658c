#pragma once

#include "controllers/server/table_room.h"

#include <map>

namespace tf::club {

/// Pairs the bots that ask for it, one rated game after another, each with the nearest in rating.
class Ladder
{
public:
    Ladder(Context &club, TableRoom &room) : m_club(club), m_room(room) {}

    Status join(const Member &member, const JoinLadder &asked);
    void leave(Id member) { m_climbers.erase(member); }
    /// Is called each second.
    void tick();

private:
    struct Climber
    {
        Terms terms;
        Id lastRival = 0;
        int secondsWaited = 0;
    };
    struct Candidate
    {
        Member member;
        Climber *climber = nullptr;
        double rating = 0;
    };

    void pairAmong(QList<Candidate> waiting, bool hasOthers);

    Context &m_club;
    TableRoom &m_room;
    std::map<Id, Climber> m_climbers;
};

} // namespace tf::club
