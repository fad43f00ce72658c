#include "controllers/network/host/hosting.h"

#include "model/storage/files.h"
#include "model/storage/folders.h"

namespace tf {

Expected<std::unique_ptr<Hosting>> Hosting::open(Match match, HostFile file, Store store,
                                                 const HostedGame::Options &options)
{
    std::unique_ptr<Hosting> hosting(
        new Hosting(std::move(match), std::move(file), std::move(store), options));
    if (const Status claimed = hosting->claim(); !claimed)
        return claimed.error();
    auto listener = Listener::open(
        hosting->m_file.listening, hosting->m_file.identity,
        [&game = hosting->m_game](ChannelPtr channel) { game.take(std::move(channel)); });
    if (!listener)
        return listener.error();
    hosting->m_file.listening.port = (*listener)->port();
    hosting->m_listener = std::move(*listener);
    return hosting;
}

Hosting::Hosting(Match match, HostFile file, Store store, const HostedGame::Options &options)
    : m_file(std::move(file)), m_key(m_file.identity.fingerprint()), m_store(std::move(store)),
      m_game(std::move(match), m_file.list, m_file.notes, options)
{
    connect(&m_game, &HostedGame::changed, this,
            [this] { [[maybe_unused]] const Status kept = keep(); });
}

Invite Hosting::invite(std::optional<int> seat) const
{
    return {address(), m_key, seat ? m_game.list().passes[*seat].token : m_game.list().watchToken};
}

Endpoint Hosting::address() const
{
    if (!m_file.address)
        return {addressesOf(m_file.listening).first(), m_file.listening.port};
    return {m_file.address->name,
            m_file.address->port == 0 ? m_file.listening.port : m_file.address->port};
}

void Hosting::setAddress(const Endpoint &address)
{
    m_file.address = address;
    [[maybe_unused]] const Status kept = keep();
}

Status Hosting::keep()
{
    Status kept = m_store.path.isEmpty() ? Status() : write();
    const QString problem =
        kept ? QString() : kept.error().at(tr("this game is not being saved")).message;
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged(problem);
    return kept;
}

void Hosting::forget()
{
    if (!m_store.path.isEmpty())
        QFile::remove(HostFile::pathFor(std::exchange(m_store.path, {})));
}

/// Only another host's lock stands in the way. Any other failure shows when the game is written.
Status Hosting::claim()
{
    if (m_store.path.isEmpty() || !makeFolder(dataFolder("hosted")))
        return {};
    m_lock = std::make_unique<QLockFile>(HostFile::pathFor(m_store.path) + ".lock");
    m_lock->setStaleLockTime(0);
    if (m_lock->tryLock() || (m_lock->removeStaleLockFile() && m_lock->tryLock())
        || m_lock->error() != QLockFile::LockFailedError)
        return {};
    return Error{tr("%1 is being hosted by another program").arg(m_store.path)};
}

/// In the order that loses nothing, and lowers no seat's count, if the host is killed between.
Status Hosting::write()
{
    m_game.referee().readClocks();
    const bool hasGoneBack =
        !m_matchMark || m_game.referee().match().cursor() < std::get<Revision>(*m_matchMark).cursor;
    if (Status written = hasGoneBack ? writeHostFile() : Status(); !written)
        return written;
    if (Status written = writeMatch(); !written)
        return written;
    return writeHostFile();
}

Status Hosting::writeMatch()
{
    const Match &match = m_game.referee().match();
    const std::tuple mark(m_game.list().round, match.revision(), match.timeLeft());
    if (mark == m_matchMark && QFile::exists(m_store.path))
        return {};
    Status written = m_store.write(match);
    if (written)
        m_matchMark = mark;
    return written;
}

Status Hosting::writeHostFile()
{
    m_file.list = m_game.list();
    m_file.notes = m_game.referee().notes();
    const QString path = HostFile::pathFor(m_store.path);
    const QByteArray encoded = m_file.encode(m_game.referee().match());
    if (encoded == m_encoded && QFile::exists(path))
        return {};
    if (Status made = makeFolder(dataFolder("hosted")); !made)
        return made;
    if (const Status written = replacePrivateFile(path, encoded); !written)
        return written.error().at(path);
    m_encoded = encoded;
    return {};
}

} // namespace tf
