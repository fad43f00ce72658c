#include "controllers/server/seek_board.h"

#include "model/base/text.h"

#include <algorithm>

namespace tf::club {

void SeekBoard::welcome(Connection &connection) const
{
    const Member &member = connection.member;
    QList<Id> ids =
        m_store.inPublic() + m_store.takenBy(member.id) + m_store.challengesTo(member.id);
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    for (const Id id : std::as_const(ids)) {
        if (const auto seek = find(member, id))
            connection.tell(seek->listing());
    }
}

Status SeekBoard::seek(const Member &member, const Seek &asked)
{
    const auto terms = asked.terms.checked(m_club.catalog);
    if (!terms)
        return terms.error();
    SeekRecord seek{0, *terms, int(terms->setup(m_club.catalog)->seats.size()), {member}};
    if (!asked.to.isEmpty()) {
        const auto target = m_club.members.named(asked.to);
        if (!target)
            return target.error();
        if (target->id == member.id)
            return Error{Tr::tr("you cannot challenge yourself")};
        if (seek.places() < 2)
            return Error{Tr::tr("the bots leave no seat for %1").arg(target->name)};
        seek.target = *target;
    }
    seek.terms.isRated &=
        terms->bots.isEmpty() && (!seek.target || seek.target->isBot == member.isBot);
    if (Status fits = checkCaps(seek); !fits)
        return fits;

    seek.id = m_store.add(seek);
    tell(seek, seek.listing());
    return seek.places() == 1 ? fill(seek) : Status();
}

Status SeekBoard::checkCaps(const SeekRecord &seek) const
{
    const Limits &limits = m_club.limits;
    if (seek.isPublic() && m_store.inPublic().size() >= limits.publicSeeks)
        return Error{Tr::tr("the club has %n open seek(s), which is the limit; accept one", nullptr,
                            limits.publicSeeks)};
    if (seek.target && m_store.challengesTo(seek.target->id).size() >= limits.challengesToMember)
        return Error{Tr::tr("%1 has %n challenge(s) to answer, which is the limit", nullptr,
                            limits.challengesToMember)
                         .arg(seek.target->name)};
    return checkRoomToTake(seek.takers.first(), seek.terms);
}

Status SeekBoard::checkRoomToTake(const Member &member, const Terms &terms) const
{
    if (const int most = m_club.limits.seeksPerMember; m_store.takenBy(member.id).size() >= most)
        return Error{
            Tr::tr("you have %n open seek(s), which is the limit; withdraw one", nullptr, most)};
    return m_room.checkRoomFor(member, terms);
}

Status SeekBoard::accept(const Member &member, Id id)
{
    auto seek = find(member, id);
    if (!seek)
        return seek.error();
    if (seek->isTakenBy(member.id))
        return Error{Tr::tr("you have a seat in that game already")};
    const qsizetype free = seek->places() - seek->takers.size();
    if (free == 1 && seek->target && !seek->isFor(member.id) && !seek->isTakenBy(seek->target->id))
        return Error{Tr::tr("the last seat is kept for %1").arg(seek->target->name)};

    seek->takers << member;
    if (free <= 1)
        return fill(*seek);
    if (Status fits = checkRoomToTake(member, seek->terms); !fits)
        return fits;
    m_store.addTaker(id, member.id);
    tell(*seek, seek->listing());
    return {};
}

Status SeekBoard::fill(const SeekRecord &seek)
{
    for (const Member &taker : seek.takers) {
        if (Status fits = m_room.checkRoomFor(taker, seek.terms); !fits)
            return fits;
    }
    const auto table = m_room.open({seek.terms, seek.takers});
    if (!table)
        return table.error();
    close(seek, {seek.id, *table});
    return {};
}

Status SeekBoard::withdraw(const Member &member, Id id)
{
    const auto seek = find(member, id);
    if (!seek)
        return seek.error();
    if (seek->isTakenBy(member.id))
        leave(*seek, member.id);
    else if (seek->isFor(member.id))
        close(*seek, {id, std::nullopt, member.name});
    else
        return Error{Tr::tr("that seek is not yours")};
    return {};
}

void SeekBoard::dropLiveOnesOf(Id member)
{
    for (const Id id : m_store.takenBy(member)) {
        if (const auto seek = m_store.read(id); seek && seek->terms.isLive())
            leave(*seek, member);
    }
}

void SeekBoard::dropLiveOnesOfAllAway()
{
    for (const Id member : m_store.takers()) {
        if (!m_club.hall.find(member))
            dropLiveOnesOf(member);
    }
}

void SeekBoard::dropAllOf(Id member)
{
    for (const Id id : m_store.challengesTo(member)) {
        if (const auto seek = m_store.read(id))
            close(*seek, {id});
    }
    for (const Id id : m_store.takenBy(member)) {
        if (const auto seek = m_store.read(id))
            leave(*seek, member);
    }
}

void SeekBoard::relist(Id member) const
{
    for (const Id id : m_store.takenBy(member) + m_store.challengesTo(member)) {
        if (const auto seek = m_store.read(id))
            tell(*seek, seek->listing());
    }
}

Expected<SeekRecord> SeekBoard::find(const Member &member, Id id) const
{
    const auto seek = m_store.read(id);
    if (seek && seek->isVisibleTo(member))
        return *seek;
    if (seek && seek->isPublic())
        return Error{Tr::tr("people and bots are ranked apart, so they cannot play a rated game")};
    return Error{Tr::tr("seek %1 is not open to you; it may have been taken or withdrawn").arg(id)};
}

void SeekBoard::leave(SeekRecord seek, Id member)
{
    if (seek.takers.first().id == member)
        return close(seek, {seek.id});
    m_store.removeTaker(seek.id, member);
    seek.takers.removeIf([member](const Member &taker) { return taker.id == member; });
    tell(seek, seek.listing());
}

void SeekBoard::close(const SeekRecord &seek, const SeekClosed &news)
{
    m_store.remove(seek.id);
    tell(seek, news);
}

void SeekBoard::tell(const SeekRecord &seek, const Message &message) const
{
    if (seek.isPublic())
        return m_club.hall.tellAll(
            message, [&](const Connection &each) { return seek.isVisibleTo(each.member); });
    for (const Id member : {seek.takers.first().id, seek.target ? seek.target->id : 0}) {
        if (Connection *connection = m_club.hall.find(member))
            connection->tell(message);
    }
}

} // namespace tf::club
