#pragma once

#include "controllers/network/wire/channel.h"
#include "controllers/network/wire/invite.h"
#include "controllers/network/wire/tls.h"
#include "controllers/server/base/club_log.h"
#include "controllers/server/base/limits.h"
#include "controllers/table/time_source.h"
#include "model/core/game.h"

#include <QObject>

#include <memory>

namespace tf {
class Beacon;
}

namespace tf::club {

class Club;

/// A club, kept in one folder and open on one port for as long as this exists.
class ClubServer : public QObject
{
    Q_OBJECT

public:
    /// The folder remembers the first three, for whenever they are not given.
    struct Options
    {
        std::optional<Endpoint>
            listening;                   ///< Port 0 is the one it had before, or else any free one.
        std::optional<Endpoint> address; ///< What the invites say. Port 0 is the one it listens on.
        QString name;
        /// It is listed on the local network, and organisers are asked about those who knock.
        bool isAnnounced = false;
        Limits limits;
    };

    /// Makes the club if the folder has none. The catalog must outlive it.
    static Expected<std::unique_ptr<ClubServer>> open(const QString &folder, const Catalog &catalog,
                                                      const Options &options,
                                                      TimeSource &time = TimeSource::real());
    ~ClubServer() override;

    QString name() const;
    Invite invite() const;
    Invite organisersInvite() const;
    /// Takes a connection that came by some other way than the port.
    void take(ChannelPtr channel);
    /// How many tables are in memory.
    int loadedTables() const;

signals:
    /// One line, with no secret in it.
    void logged(const QString &text);
    /// The same, for what whoever runs the club should see at once. It is logged too.
    void warned(const QString &text);

private:
    explicit ClubServer(const QString &folder);
    Status start(const QString &folder, const Catalog &catalog, const Options &options,
                 TimeSource &time);
    Expected<Endpoint> listen(const Options &options, const Identity &identity);

    ClubLog m_log;
    std::unique_ptr<Club> m_club;
    std::unique_ptr<Listener> m_listener;
    std::unique_ptr<Beacon> m_beacon;
};

} // namespace tf::club
