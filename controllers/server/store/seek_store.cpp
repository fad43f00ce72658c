#include "controllers/server/store/seek_store.h"

#include "controllers/server/store/table_record.h"

#include <algorithm>

namespace tf::club {

bool SeekRecord::isTakenBy(Id member) const
{
    return std::ranges::count(takers, member, &Member::id) > 0;
}

bool SeekRecord::isVisibleTo(const Member &member) const
{
    return isTakenBy(member.id) || isFor(member.id)
           || (isPublic() && (!terms.isRated || member.isBot == takers.first().isBot));
}

OpenSeek SeekRecord::listing() const
{
    OpenSeek seek{id, takers.first().name, target ? target->name : QString(), terms, seats,
                  {}, takers.first().isBot};
    for (const Member &taker : takers.sliced(1))
        seek.accepted << taker.name;
    return seek;
}

std::optional<SeekRecord> SeekStore::read(Id seek) const
{
    QVariantList row;
    m_file.forEach("SELECT terms, seats, target FROM seeks WHERE id = ?", {seek},
                   [&](const QVariantList &found) { row = found; });
    const auto terms = decodeTerms(row.value(0).toString());
    if (!terms)
        return std::nullopt;
    SeekRecord record{seek, *terms, row[1].toInt(), {}, m_members.withId(row[2].toLongLong())};
    for (const Id taker :
         m_file.ids("SELECT member FROM seekers WHERE seek = ? ORDER BY id", {seek})) {
        if (const auto member = m_members.withId(taker))
            record.takers << *member;
    }
    return record.takers.isEmpty() ? std::nullopt : std::optional(record);
}

QList<Id> SeekStore::takers() const
{
    return m_file.ids("SELECT DISTINCT member FROM seekers");
}

QList<Id> SeekStore::inPublic() const
{
    return m_file.ids("SELECT id FROM seeks WHERE public = 1");
}

QList<Id> SeekStore::takenBy(Id member) const
{
    return m_file.ids("SELECT seek FROM seekers WHERE member = ?", {member});
}

QList<Id> SeekStore::challengesTo(Id member) const
{
    return m_file.ids("SELECT id FROM seeks WHERE target = ?", {member});
}

Id SeekStore::add(const SeekRecord &seek)
{
    const Id id = m_file.insert("INSERT INTO seeks VALUES (NULL, ?, ?, ?, ?)",
                                {seek.target ? seek.target->id : QVariant(),
                                 encodeTerms(seek.terms), seek.seats, seek.isPublic()});
    addTaker(id, seek.takers.first().id);
    return id;
}

void SeekStore::addTaker(Id seek, Id member)
{
    m_file.write("INSERT INTO seekers VALUES (NULL, ?, ?)", {seek, member});
}

void SeekStore::removeTaker(Id seek, Id member)
{
    m_file.write("DELETE FROM seekers WHERE seek = ? AND member = ?", {seek, member});
}

void SeekStore::remove(Id seek)
{
    m_file.write("DELETE FROM seekers WHERE seek = ?", {seek});
    m_file.write("DELETE FROM seeks WHERE id = ?", {seek});
}

} // namespace tf::club
