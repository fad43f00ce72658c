#pragma once

#include "controllers/server/store/member_store.h"

namespace tf::club {

/// A game that waits for its seats to fill.
struct SeekRecord
{
    Id id = 0;
    Terms terms;
    int seats = 0;
    QList<Member> takers;         ///< Its owner first.
    std::optional<Member> target; ///< A seat is kept for them.

    /// The seats that are for members.
    int places() const { return seats - int(terms.bots.size()); }
    /// Whether it has a seat that is kept for nobody.
    bool isPublic() const { return places() > (target ? 2 : 1); }
    bool isTakenBy(Id member) const;
    bool isFor(Id member) const { return target && target->id == member; }
    bool isVisibleTo(const Member &member) const;
    OpenSeek listing() const;
};

class SeekStore
{
public:
    explicit SeekStore(ClubFile &file) : m_file(file), m_members(file) {}

    std::optional<SeekRecord> read(Id seek) const;
    /// The members who have a seat in any.
    QList<Id> takers() const;
    QList<Id> inPublic() const;
    /// Their own, and those that they have accepted.
    QList<Id> takenBy(Id member) const;
    QList<Id> challengesTo(Id member) const;

    /// Gives its id.
    Id add(const SeekRecord &seek);
    void addTaker(Id seek, Id member);
    void removeTaker(Id seek, Id member);
    void remove(Id seek);

private:
    ClubFile &m_file;
    MemberStore m_members;
};

} // namespace tf::club
