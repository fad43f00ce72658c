#include "controllers/clubs/joined_club.h"

#include "controllers/clubs/wording.h"

namespace tf {

namespace {

QDir gamesFolderOf(const club::Membership &membership)
{
    const QFileInfo file(membership.path());
    return {file.dir().filePath(file.baseName())};
}

} // namespace

JoinedClub::JoinedClub(const Catalog &catalog, Profile &profile,
                       std::unique_ptr<club::ClubLink> link)
    : m_catalog(catalog), m_lobby(catalog),
      m_games(catalog, profile, gamesFolderOf(link->membership()))
{
    connect(&m_games, &ClubGames::changed, this, &JoinedClub::listOwnGames);
    connect(&m_games, &ClubGames::warned, this, &JoinedClub::warned);
    setLink(std::move(link));
}

void JoinedClub::setLink(std::unique_ptr<club::ClubLink> link)
{
    if (m_link)
        m_link->hangUp();
    m_link = std::move(link);
    m_failure.clear();
    m_games.setLink(*m_link);
    connect(m_link.get(), &club::ClubLink::heard, &m_lobby, &ClubLobby::hear);
    connect(m_link.get(), &club::ClubLink::warned, this, &JoinedClub::warned);
    connect(m_link.get(), &club::ClubLink::connectedChanged, this, [this] {
        m_lobby.clear();
        listOwnGames();
        emit connectionChanged();
    });
    connect(m_link.get(), &club::ClubLink::failed, this, [this](const QString &cause) {
        m_failure = cause;
        emit connectionChanged();
    });
    emit connectionChanged();
}

void JoinedClub::reconnect()
{
    m_failure.clear();
    m_link->redial();
    emit connectionChanged();
}

void JoinedClub::ask(const club::Request &request)
{
    if (const Status sent = m_link->send(request); !sent)
        emit m_lobby.refused(sent.error().message);
}

Status JoinedClub::forget()
{
    Status removed = membership().remove();
    if (removed) {
        m_link->hangUp();
        gamesFolderOf(membership()).removeRecursively();
    }
    return removed;
}

void JoinedClub::listOwnGames()
{
    QList<Entry> entries;
    for (const auto &[table, game] : m_games.games()) {
        entries << entryOf(game, isConnected(), m_catalog);
        entries.last().clubKey = key();
    }
    sortByUrgency(entries);
    m_ownGames.setRows(entries);
}

} // namespace tf
