#include "controllers/network/host/table_server.h"

#include "model/storage/files.h"
#include "model/storage/folders.h"

namespace tf {

Expected<std::unique_ptr<TableServer>> TableServer::open(Table &table, Match match, HostFile file,
                                                         Autosave *autosave,
                                                         std::function<Seed()> newSeed)
{
    std::unique_ptr<TableServer> server(
        new TableServer(table, std::move(file), autosave, std::move(newSeed)));
    auto listener = Listener::open(
        server->m_file.listening, server->m_file.identity,
        [&guests = server->m_guests](ChannelPtr channel) { guests.take(std::move(channel)); });
    if (!listener)
        return listener.error();
    server->m_file.listening.port = (*listener)->port();
    server->m_listener = std::move(*listener);
    server->m_party.start(std::move(match), server->m_file.notes);
    server->announceInvitations();
    return server;
}

TableServer::TableServer(Table &table, HostFile file, Autosave *autosave,
                         std::function<Seed()> newSeed)
    : m_table(table), m_file(std::move(file)), m_key(m_file.identity.fingerprint()),
      m_autosave(autosave), m_party(table, m_file.list, std::move(newSeed)),
      m_door(m_key, table.time()), m_guests(table, m_party)
{
    m_door.setOpen(false);
    m_guests.setDoor(&m_door);
    connect(&m_door, &Door::changed, this, &TableServer::announceInvitations);
    connect(&m_party, &Party::presenceChanged, this, &TableServer::refreshListing,
            Qt::QueuedConnection);

    // Whenever the host is killed, no order is lost and no seat's count falls: this file is written
    // after the journal as play goes on, and before it when play goes back.
    connect(&table, &Table::changed, this, &TableServer::keep);
    connect(&m_guests, &Guests::served, this, &TableServer::keep);
    connect(&table.host(), &Host::sought, this, &TableServer::keep);
    connect(&table.host(), &Host::started, this, &TableServer::announceInvitations,
            Qt::QueuedConnection);
    connect(&table.host(), &Host::reseated, this, &TableServer::announceInvitations,
            Qt::QueuedConnection);
}

Invite TableServer::invite(std::optional<int> seat) const
{
    const GuestList &list = m_party.list();
    return {address(), m_key, seat ? list.passes[*seat].token : list.watchToken};
}

Status TableServer::setAddress(const QString &text)
{
    const auto address = Endpoint::parseDestination(text, m_file.listening.port);
    if (!address)
        return address.error();
    m_file.address = *address;
    keep();
    announceInvitations();
    return {};
}

void TableServer::setListing(const std::optional<QString> &name)
{
    m_listedName = name;
    refreshListing();
    announceInvitations();
}

Status TableServer::answerKnock(int id, bool admits)
{
    const QList<int> seats = freeSeats();
    if (!admits || seats.isEmpty())
        return m_door.refuse(id);
    // Someone who was let in a moment ago may have yet to sit down.
    const int seat = *std::ranges::min_element(
        seats, {}, [this](int each) { return m_promised.lastIndexOf(each); });
    m_promised << seat;
    return m_door.admit(id, invite(seat).token);
}

QString TableServer::problem() const
{
    return m_autosave && m_problem.isEmpty() ? m_autosave->problem() : m_problem;
}

void TableServer::finish()
{
    if (m_table.match()->toMove() || m_party.owesResult())
        keep();
    else
        forget();
}

void TableServer::forget()
{
    m_autosave = nullptr;
    if (!m_path.isEmpty())
        QFile::remove(std::exchange(m_path, {}));
}

Endpoint TableServer::address() const
{
    if (!m_file.address)
        return {addressesOf(m_file.listening).first(), m_file.listening.port};
    return {m_file.address->name,
            m_file.address->port == 0 ? m_file.listening.port : m_file.address->port};
}

QList<int> TableServer::freeSeats() const
{
    QList<int> seats;
    for (int seat = 0; seat < m_party.list().passes.size(); ++seat) {
        if (!m_party.list().passes[seat].hasJoined)
            seats << seat;
    }
    return seats;
}

void TableServer::refreshListing()
{
    const bool isListed = m_listedName && !freeSeats().isEmpty();
    m_door.setOpen(isListed);
    if (!isListed)
        m_beacon.reset();
    else if (!m_beacon)
        m_beacon.emplace(m_file.listening, Advert{*m_listedName, m_table.match()->game().id,
                                                  m_file.listening.port, m_key});
}

void TableServer::announceInvitations()
{
    Invitations invitations{.watch = invite(std::nullopt).text(),
                            .address = address().text(),
                            .port = m_file.listening.port,
                            .isListed = m_listedName.has_value(),
                            .knocks = m_door.knocks()};
    for (int seat = 0; seat < m_party.list().passes.size(); ++seat)
        invitations.seats << (m_party.list().passes[seat].isRemote() ? invite(seat).text()
                                                                     : QString());
    for (const QString &name : addressesOf(m_file.listening))
        invitations.ownAddresses << Endpoint{name, m_file.listening.port}.text();
    m_party.setInvitations(invitations);
}

void TableServer::keep()
{
    if (!m_autosave)
        return;
    const Journal *journal = m_autosave->journal();
    const QString path = journal ? HostFile::pathFor(journal->path()) : m_path;
    const Status kept = path.isEmpty() ? Status() : write(path);
    const QString problem =
        kept ? QString() : kept.error().at(tr("this game is not being saved")).message;
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged(problem);
}

Status TableServer::write(const QString &path)
{
    m_file.list = m_party.list();
    m_file.notes = m_table.turns().notes();
    const QByteArray encoded = m_file.encode(*m_table.match());
    if (encoded == m_encoded && QFile::exists(path))
        return {};
    if (Status made = makeFolder(dataFolder("hosted")); !made)
        return made;
    if (const Status written = replacePrivateFile(path, encoded); !written)
        return written.error().at(path);
    m_encoded = encoded;
    // A rematch has a journal of its own.
    if (const QString old = std::exchange(m_path, path); old != path && !old.isEmpty())
        QFile::remove(old);
    return {};
}

} // namespace tf
