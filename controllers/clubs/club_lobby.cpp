#include "controllers/clubs/club_lobby.h"

#include "controllers/clubs/wording.h"
#include "model/base/overloaded.h"

namespace tf {

ClubLobby::ClubLobby(const Catalog &catalog) : m_catalog(catalog) {}

void ClubLobby::hear(const club::Message &message)
{
    using namespace club;
    if (std::holds_alternative<FromTable>(message) || std::holds_alternative<Pong>(message))
        return;
    std::visit(Overloaded{[this](const Welcome &welcome) {
                              m_ownName = welcome.name;
                              m_isOrganiser = welcome.isOrganiser;
                              clear();
                          },
                          [this](const Renamed &renamed) {
                              m_ownName = renamed.name;
                              listSeeks();
                              listMembers();
                              emit noticed(tr("You are now called %1.").arg(renamed.name));
                          },
                          [this](const Refusal &refusal) {
                              if (refusal.op != Collect::op)
                                  emit refused(refusal.reason);
                          },
                          [this](const Said &said) { chat.add(said.remark); },
                          [this](const OpenSeek &seek) { takeSeek(seek); },
                          [this](const SeekClosed &closed) { closeSeek(closed); },
                          [this](const Tables &inPlay) { listTables(inPlay.cards); },
                          [this](const Members &listed) {
                              m_members = listed;
                              listMembers();
                          },
                          [this](const Standings &standings) { emit standingsCame(standings); },
                          [this](const Leagues &listed) { m_leagues = listed.leagues; },
                          [this](const Invites &invites) { m_invites = invites; },
                          [this](const PersonalLink &link) { emit linkCame(link); },
                          [this](const Knocks &waiting) { takeKnocks(waiting.knocks); },
                          [](const auto &) {}},
               message);
    emit changed();
}

void ClubLobby::clear()
{
    m_seeks.clear();
    m_members = {};
    m_knocks.clear();
    for (EntryModel *model : {&seeks, &tables, &members})
        model->setRows({});
    emit changed();
}

bool ClubLobby::isBot(const QString &name) const
{
    return std::ranges::any_of(m_members.members, [&](const club::MemberCard &member) {
        return member.isBot && member.name == name;
    });
}

void ClubLobby::takeSeek(const club::OpenSeek &seek)
{
    constexpr std::size_t mostSeeks = 2000;
    const bool isNew = !m_seeks.contains(seek.id);
    if (isNew && m_seeks.size() >= mostSeeks)
        return;
    m_seeks[seek.id] = seek;
    listSeeks();
    if (const Entry entry = entryOf(seek, m_ownName, m_catalog); isNew && entry.isLit)
        emit called(entry.title + u'.');
}

void ClubLobby::closeSeek(const club::SeekClosed &closed)
{
    const auto found = m_seeks.extract(closed.id);
    if (!found)
        return;
    listSeeks();
    const club::OpenSeek &seek = found.mapped();
    if (seek.from == m_ownName && !closed.declinedBy.isEmpty())
        emit noticed(tr("%1 declines your challenge.").arg(closed.declinedBy));
}

void ClubLobby::takeKnocks(const QList<Knock> &knocks)
{
    const QList<Knock> before = std::exchange(m_knocks, knocks);
    if (!knocks.isEmpty() && !before.contains(knocks.last()))
        emit called(tr("%1 asks to come into the club.").arg(knocks.last().name));
}

void ClubLobby::listSeeks()
{
    QList<Entry> entries;
    for (const auto &[id, seek] : m_seeks)
        entries << entryOf(seek, m_ownName, m_catalog);
    std::ranges::stable_sort(entries, {}, [](const Entry &entry) {
        return std::pair(!entry.isLit, !entry.action.isEmpty());
    });
    seeks.setRows(entries);
}

void ClubLobby::listMembers()
{
    QList<Entry> entries;
    for (const club::MemberCard &member : std::as_const(m_members.members))
        entries << entryOf(member, m_ownName, m_catalog);
    members.setRows(entries);
}

void ClubLobby::listTables(const QList<club::Card> &cards)
{
    QList<Entry> entries;
    for (const club::Card &card : cards) {
        entries << entryOf(card, m_catalog);
        if (card.names.contains(m_ownName))
            entries.last().action = tr("Open");
    }
    tables.setRows(entries);
}

} // namespace tf
