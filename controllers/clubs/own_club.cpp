#include "controllers/clubs/own_club.h"

#include "controllers/server/club_server.h"
#include "model/storage/folders.h"

#include <QSettings>

namespace tf {

OwnClub::OwnClub() = default;

OwnClub::~OwnClub() = default;

QString OwnClub::folder()
{
    return dataFolder("own-club").path();
}

QString OwnClub::name()
{
    return QSettings().value("ownClub/name").toString();
}

QString OwnClub::key()
{
    return QSettings().value("ownClub/key").toString();
}

Expected<Invite> OwnClub::run(const Catalog &catalog, const QString &name, Endpoint listening,
                              bool isListed)
{
    stop();
    const auto open = [&] {
        return club::ClubServer::open(
            folder(), catalog, {.listening = listening, .name = name, .isAnnounced = isListed});
    };
    // Members return to the port that it had, which 0 stands for. A new club takes any that is
    // free.
    if (listening.port == defaultPort && !key().isEmpty())
        listening.port = 0;
    auto server = open();
    if (!server && std::exchange(listening.port, 0) == defaultPort)
        server = open();
    if (!server)
        return server.error();

    m_server = std::move(*server);
    QSettings settings;
    settings.setValue("ownClub/name", m_server->name());
    settings.setValue("ownClub/key", m_server->invite().key);
    return m_server->organisersInvite();
}

void OwnClub::stop()
{
    m_server.reset();
}

} // namespace tf
